// Tests that a signal to all of check-referee's processes never costs the student's file.
// This test has its own program, so that it can be run alone with zsh as sh. That shell is the
// likeliest to run a trap in a subshell.

#include "check_referee.hpp"
#include "harness/check.hpp"

namespace {

using namespace check_referee;

TEST(a_signal_to_the_process_group_at_any_moment_loses_no_file) {
  // On a terminal of its own, "kill 0" reaches only the processes of this test. Each run has its
  // own folder, and cat waits for all that the run has started. A shell can crash on a signal, so
  // a file that still waits in check-referee.saved counts as kept.
  // At a taken cell, hex gives status 1, and the referee then waits until the signal has been sent.
  // So even on a busy machine, no run can end before its signal.
  stop_ignoring_signals();
  for (const std::string signal : {"HUP", "INT", "TERM"}) {
    const std::string commands = "signal=" + signal + R"sh(
        trap : $signal; ulimit -c 0
        for tens in 0 1 2 3 4; do for ms in 0 1 2 3 4 5 6 7 8 9; do
          folder=$tens$ms; mkdir $folder; echo mine >$folder/moves.txt
          referee="hex || until [ -e $folder/sent ]; do sleep 0.1; done"
          { trap : $signal; check $folder/moves.txt sh -c "$referee"; echo status $?; } 2>&1 | {
            trap '' $signal
            read -r first_line; echo "$first_line" >>first-lines
            sleep 0.0$tens$ms; kill -$signal 0; : >$folder/sent
            cat
          }
        done; done
        echo Runs begun: $(grep -c 'Looking for the verdict' first-lines) of 50
        echo Files kept: $(find . -type f -exec cat {} + | grep -c mine) of 50)sh";
    const std::string out = shell::run_on_terminal(as_a_student(commands)).out;
    CHECK_CONTAINS(out, "Runs begun: 50 of 50\n");
    CHECK_CONTAINS(out, "status 130\n");
    CHECK_CONTAINS(out, "Files kept: 50 of 50\n");
    CHECK(lacks(out, "cannot put"));
  }
}

}  // namespace
