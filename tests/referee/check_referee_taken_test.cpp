// Tests that check-referee lets a referee stop at a taken cell, but not run out of time there.

#include "check_referee.hpp"
#include "harness/check.hpp"
#include "referee_report.hpp"

namespace {

using namespace check_referee;

// The referee is hex, but in a game with a taken cell it runs `at_taken_cell` and prints nothing
// else. By then, the right result is in the file `answer`.
shell::Result check_with_taken_cells(const std::string& at_taken_cell) {
  return run_few_games("check moves.txt sh -c 'hex >answer 2>/dev/null && exec cat answer; " +
                       at_taken_cell + "'");
}

const std::string out_of_time =
    "In the game taken-overwritten, your referee named no winner, and its status is one that a "
    "time limit gives.\n";

TEST(a_referee_that_runs_out_of_time_at_a_taken_cell_fails) {
  const std::string answer_and_advice =
      right_answer("faults/taken-overwritten") + look_for_a_loop + shown_once;
  // These are the statuses of GNU's timeout, of BusyBox's, and of the hard limit on processor time.
  for (const char* end : {"exit 124", "kill -TERM $$", "exit 143", "kill -KILL $$"}) {
    const auto [status, out, err] = check_with_taken_cells(std::string("echo Taken; ") + end);
    CHECK_EQUAL(status, 1);
    CHECK_CONTAINS(out,
                   out_of_time + "The game tests that a move on a taken cell joins nothing.\n");
    CHECK_CONTAINS(out, answer_and_advice);
    CHECK_CONTAINS(shown_output(out), "  Taken\n");
  }
}

TEST(a_referee_that_stops_at_a_taken_cell_with_its_own_error_passes) {
  // 15 is also the number of the signal TERM. A failed assert ends a program with ABRT.
  for (const char* end : {"exit 1", "exit 15", "exit 255", "kill -ABRT $$"}) {
    const auto [status, out, err] = check_with_taken_cells(std::string("echo Taken; ") + end);
    CHECK_EQUAL(status, 0);
    CHECK_CONTAINS(out, "games with a taken cell: taken-overwritten taken-recolored.");
  }
}

TEST(under_timeout_a_referee_may_wait_only_after_it_has_named_the_winner) {
  if (shell::run("command -v timeout").status != 0) check::skip("timeout");
  CHECK_CONTAINS(check_with_taken_cells("exec timeout 1 sleep 60").out, out_of_time);
  CHECK_CONTAINS(check_with_taken_cells("cat answer; exec timeout 1 sleep 60").out, "passed all");
}

}  // namespace
