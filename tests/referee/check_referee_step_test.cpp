// Tests that check-referee gives no grade when one of its own steps fails or is interrupted.

#include <vector>

#include "check_referee.hpp"
#include "harness/check.hpp"

namespace {

using namespace check_referee;

// Runs the commands beside a moves.txt of the student's, which must be all that is left afterwards.
// The script has only two games: plain, and then `last_game`.
shell::Result run_up_to(const std::string& last_game, const std::string& commands) {
  shell::Result result = run("grep -e '^plain|' -e '^" + last_game + R"(|' \
      "$DATA"/referee-games.txt >'../a project/data/referee-games.txt'
      echo mine >moves.txt
      ()" + commands + R"()
      status=$?; echo Left: $(ls -A; cat moves.txt) >&2; exit $status)");
  CHECK_CONTAINS(result.err, "Left: moves.txt mine\n");
  return result;
}

void check_no_grade(const shell::Result& result, const std::string& message) {
  CHECK_EQUAL(result.out, "");
  CHECK_EQUAL(result.status, 2);
  CHECK_CONTAINS(result.err, "check-referee: " + message);
  CHECK(lacks(result.err, "usage"));
}

// Runs the commands again and again. The tool runs `fault` at its first call in the first run, at
// its second call in the second run, and so on, until a run has too few calls.
std::vector<shell::Result> fault_each_call(const std::string& tool, const std::string& fault,
                                           const std::string& commands) {
  // Each call takes a number by making a folder, so that no two tools of a pipeline get the same.
  const std::string setup = with_stand_in(tool, R"(call=1
      until mkdir ../call-$call 2>/dev/null; do call=$((call + 1)); done
      if [ $call = $FAULTY_CALL ]; then : >../faulted; )" +
                                                    fault + "; fi");
  const std::string tell_if_faulted =
      "; status=$?; [ ! -e ../faulted ] || echo Faulted >&2; exit $status";
  std::vector<shell::Result> results;
  for (int call = 1;; ++call) {
    std::string all = "export FAULTY_CALL=" + std::to_string(call) + '\n';
    all.append(setup).append(commands).append(tell_if_faulted);
    const shell::Result result = run_up_to("unfinished-3", all);
    if (lacks(result.err, "Faulted")) break;
    results.push_back(result);
  }
  CHECK(!results.empty());
  return results;
}

// Sound, and silent if nobody has won, so that a pass needs no tool to quote an ending.
const std::string check_sound_referee = "check moves.txt sh -c 'faulty_referee | sed /^No/d'";
const std::string check_guessing_referee = "check moves.txt faulty_referee guesses-red";

TEST(with_no_failed_step_these_referees_get_their_grades) {
  CHECK_CONTAINS(run_up_to("unfinished-3", check_sound_referee).out, "passed all 2 games");
  CHECK_CONTAINS(run_up_to("unfinished-3", check_guessing_referee).out, "unfinished-3 differs");
}

TEST(no_grade_is_given_if_any_one_call_of_a_tool_is_killed) {
  for (const char* tool : {"hex", "awk", "head", "cat", "tail", "wc", "cp", "cmp", "grep"}) {
    for (const auto& result : fault_each_call(tool, "kill -KILL $$", check_sound_referee)) {
      check_no_grade(result, "cannot ");
    }
  }
}

TEST(a_tool_that_is_killed_in_the_only_game_that_shows_a_fault_has_its_step_named) {
  const std::string die_in_unfinished_3 =
      R"sh([ "$(xargs <moves.txt)" != '61 50 72' ] || kill -KILL $$)sh";
  for (const auto& [tool, step] : {std::pair{"hex", "get the right answer from hex"},
                                   {"head", "keep your referee's output"},
                                   {"awk", "read your referee's output"}}) {
    check_no_grade(run_up_to("unfinished-3",
                             with_stand_in(tool, die_in_unfinished_3) + check_guessing_referee),
                   std::string("cannot ") + step + " for the game unfinished-3\n");
  }
}

TEST(a_tool_that_outlasts_a_failed_step_leaves_no_file) {
  // cat fails when it should keep the output. head ends later, just before the folder is deleted.
  const std::string setup = with_stand_in("head", "sleep 0.2; exit 0") +
                            with_stand_in("rmdir", "sleep 0.4") +
                            with_stand_in("cat", "[ $# -gt 0 ] || exit 1");
  check_no_grade(run_up_to("row-1", setup + "check moves.txt true"),
                 "cannot keep your referee's output");
}

TEST(a_hex_that_goes_missing_fails_no_sound_referee) {
  check_no_grade(run_up_to("row-1", R"sh(
      mkdir '../a project/build'; cp "$(command -v hex)" '../a project/build'
      check moves.txt sh -c 'hex; rm ../a*/build/hex')sh"),
                 "cannot get the right answer from hex for the game plain\n");
}

TEST(a_finished_game_needs_a_winner_from_hex) {
  // Neither hex nor the referee names a winner, and that is no agreement.
  check_no_grade(
      run_up_to("row-1", R"(echo 'too-short||61 50' >>'../a project/data/referee-games.txt'
      check moves.txt hex)"),
      "cannot get the right answer from hex for the game too-short\n");
}

TEST(the_status_of_the_game_before_is_not_taken_for_a_lost_one) {
  // In the second game, the referee kills the shell that waits for its status.
  check_no_grade(
      run_up_to("row-1", "check moves.txt sh -c 'hex | grep \"Blue wins\" || kill -KILL $PPID'"),
      "cannot get your referee's status for the game plain\n");
}

TEST(no_grade_is_given_if_a_working_file_does_not_fit) {
  // The limit is 1 or 2 kB, since shells differ in the size of a block. The first referee prints
  // 3.3 kB, which is so little that BusyBox's head would not notice a failed write. The second
  // prints 0.9 kB, but its win lines are saved with their wordings, and take 2.2 kB.
  for (const auto& [line, step] : {std::pair{"Make your move", "keep"}, {"won", "read"}}) {
    for (const std::string setup : {"", "trap '' XFSZ; "}) {
      check_no_grade(
          run_up_to("row-1", setup + "ulimit -c 0; ulimit -f 2; check moves.txt sh -c 'yes " +
                                 line + " | head -n 220; faulty_referee'"),
          std::string("cannot ") + step + " your referee's output");
    }
  }
}

TEST(a_pass_or_help_that_cannot_be_printed_gives_2) {
  if (shell::run("test -c /dev/full").status != 0) check::skip("/dev/full");
  for (const std::string& command : {check_sound_referee, std::string("check --help")}) {
    check_no_grade(run_up_to("row-1", command + " >/dev/full"),
                   "cannot write to standard output\n");
  }
}

TEST(no_grade_is_given_if_bash_cannot_store_the_list_of_games) {
  // With this setting, a newer bash too keeps a here-document in a temporary file.
  const auto result = run(with_bash_as_sh() + R"(SETTINGS=BASH_COMPAT=50
      trap '' XFSZ; ulimit -f 30; check moves.txt faulty_referee rows-wrap)");
  check_no_grade(result, "only 0 of the 144 games were graded\n");
}

void check_signals_give_130(const std::string& setup) {
  // The script calls these tools only while it puts a report together.
  for (const char* tool : {"sed", "cut", "paste"}) {
    for (const auto& result :
         fault_each_call(tool, "kill -TERM $SCRIPT", setup + check_guessing_referee)) {
      CHECK(lacks(result.out, "passed"));
      CHECK_EQUAL(result.status, 130);
    }
  }
}

TEST(a_signal_at_any_moment_passes_no_faulty_referee) {
  // ksh93 can lose a status if the signal comes just as a pipeline starts, so many moments are
  // tried. Each run has its own folder, and cat waits for all that the run has started.
  const std::string statuses = run(R"(ulimit -c 0
      for round in 0 1 2 3 4 5 6 7 8 9; do for ms in 0 1 2 3 4 5 6 7 8 9; do
        mkdir $round$ms
        check $round$ms/moves.txt sh -c "faulty_referee guesses-red
            { sleep 0.00$ms; kill -TERM \$SCRIPT; } >&3 2>&3 &" 3>&1
        echo status $?
      done; done 2>&1 | cat)")
                                   .out;
  CHECK_CONTAINS(statuses, "status 130\n");
  CHECK(lacks(statuses, "status 0\n"));
}

TEST(a_signal_during_a_report_gives_130) { check_signals_give_130(""); }

TEST(a_signal_during_a_report_gives_130_in_bash) { check_signals_give_130(with_bash_as_sh()); }

}  // namespace
