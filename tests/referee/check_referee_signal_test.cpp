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
  stop_ignoring_signals();
  for (const std::string signal : {"HUP", "INT", "TERM"}) {
    const std::string commands = "signal=" + signal + R"sh(
        trap : $signal; ulimit -c 0
        for tens in 0 1 2 3 4; do for ms in 0 1 2 3 4 5 6 7 8 9; do
          folder=$tens$ms; mkdir $folder; echo mine >$folder/moves.txt
          check $folder/moves.txt hex 2>&1 |
            { trap '' $signal; read -r first_line; sleep 0.0$tens$ms; kill -$signal 0; cat; }
        done; done
        echo Files kept: $(find . -type f -exec cat {} + | grep -c mine) of 50)sh";
    const std::string out = shell::run_on_terminal(as_a_student(commands)).out;
    CHECK_CONTAINS(out, "Files kept: 50 of 50\n");
    CHECK(lacks(out, "cannot put"));
  }
}

}  // namespace
