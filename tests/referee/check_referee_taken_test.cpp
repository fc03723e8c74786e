// Tests that check-referee lets a referee stop at a taken cell, but not run out of time there.

#include "check_referee.hpp"
#include "harness/check.hpp"
#include "referee_report.hpp"

namespace {

using namespace check_referee;

// The commands of a referee that is hex, but that in a game with a taken cell runs `at_taken_cell`
// and prints nothing else. By then, the right result is in the file `answer`.
std::string quoted_referee(const std::string& at_taken_cell) {
  return "'hex >answer 2>/dev/null && exec cat answer; " + at_taken_cell + "'";
}

shell::Result check_with_taken_cells(const std::string& at_taken_cell) {
  return run_few_games("check moves.txt sh -c " + quoted_referee(at_taken_cell));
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

// Commands that make a sed edit to the test's copy of the script.
std::string with_edited_script(const std::string& edit) {
  return "sed '" + edit + R"(' "$DATA"/../tests/check-referee >'../a project/tests/check-referee'
      )";
}

// The command `wrapper` runs the referee, which is in the file `referee`.
// The limit on processor time is only 2 seconds, so that a loop ends soon.
shell::Result check_behind(const std::string& wrapper, const std::string& at_taken_cell) {
  const std::string write_referee = "echo " + quoted_referee(at_taken_cell) + " >referee\n";
  const std::string write_makefile = "printf 'run:\n\tsh referee\n' >Makefile\n";
  return run_few_games(with_edited_script("s/^max_seconds=20/max_seconds=2/") + write_referee +
                       write_makefile + "check moves.txt " + wrapper);
}

void skip_without_make() {
  if (shell::run("command -v make").status != 0) check::skip("make");
}

void check_loop_fails_behind(const std::string& wrapper) {
  const auto [status, out, err] = check_behind(wrapper, "echo Taken; while :; do :; done");
  CHECK_EQUAL(status, 1);
  CHECK_CONTAINS(out, "In the game taken-overwritten, your referee named no winner, and used ");
  CHECK_CONTAINS(out,
                 "That is over half of the limit of 2 seconds.\n"
                 "The game tests that a move on a taken cell joins nothing.\n");
  CHECK_CONTAINS(out, right_answer("faults/taken-overwritten") + look_for_a_loop + shown_once);
  CHECK_CONTAINS(shown_output(out), "  Taken\n");
}

TEST(a_loop_at_a_taken_cell_fails_behind_a_wrapper_that_gives_status_0) {
  // Without wait, ksh93 can end before the referee, whose time is then not counted.
  check_loop_fails_behind("sh -c 'sh referee | cat; wait'");
  check_loop_fails_behind("sh -c 'sh referee; echo Goodbye'");
}

TEST(a_loop_at_a_taken_cell_fails_behind_make) {
  skip_without_make();
  check_loop_fails_behind("make -s run");
}

TEST(a_stop_at_a_taken_cell_passes_behind_make_even_after_a_sleep) {
  skip_without_make();
  for (const char* stop : {"exit 1", "sleep 1.2; exit 1"}) {
    const auto [status, out, err] = check_behind("make -s run", stop);
    CHECK_EQUAL(status, 0);
    CHECK_CONTAINS(out, "games with a taken cell: taken-overwritten taken-recolored.");
  }
}

// In each game, the script gets `lines` in place of what the command `times` prints.
shell::Result check_with_times(const std::string& lines, const std::string& at_taken_cell) {
  const std::string write_times = "printf '" + lines + "' >../times\n";
  return run_few_games(with_edited_script("s|; times;|; cat ../times;|") + write_times +
                       "check moves.txt sh -c " + quoted_referee(at_taken_cell));
}

const std::string shells_own_time = "0m0.00s 0m0.00s\n";

TEST(a_referee_may_use_exactly_half_of_its_time_before_it_stops) {
  CHECK_EQUAL(check_with_times(shells_own_time + "0m6.00s 0m4.00s\n", "exit 1").status, 0);
}

TEST(all_parts_of_the_processor_time_are_added_up) {
  for (const auto& [times, seconds] : {std::pair{"0m06.00s 0m04.10s\n", "10.1"},
                                       {"0m9,600s 0m0,900s\n", "10.5"},  // in a German locale
                                       {"1m2.000000s 2m0.000000s\n", "182"}}) {
    CHECK_CONTAINS(check_with_times(shells_own_time + times, "exit 1").out,
                   std::string("and used ") + seconds + " seconds of processor time.\n");
  }
}

TEST(a_slow_referee_that_names_the_winner_passes) {
  CHECK_EQUAL(check_with_times(shells_own_time + "0m19.00s 0m0.00s\n", "cat answer").status, 0);
}

TEST(no_grade_is_given_if_the_processor_time_is_missing) {
  const auto [status, out, err] = check_with_times("", "exit 1");
  CHECK_EQUAL(status, 2);
  CHECK_CONTAINS(err, "cannot get your referee's processor time for the game taken-overwritten\n");
}

}  // namespace
