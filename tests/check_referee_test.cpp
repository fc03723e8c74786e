// Tests the script check-referee and its games, on referees with planted faults.

#include <csignal>

#include "harness/check.hpp"
#include "harness/shell.hpp"

namespace {

/// Runs the commands with `check` for the script, whose process is then $SCRIPT to the referee.
/// It is a copy, in a project with no build folder.
shell::Result run(const std::string& commands) {
  return shell::run(R"(mkdir -p 'a project/tests'
      cp -R "$DATA" 'a project'
      cp "$DATA"/../tests/check-referee 'a project/tests'
      check() { sh -c 'export SCRIPT=$$; exec "$0" "$@"' 'a project/tests/check-referee' "$@"; }
      )" + commands);
}

TEST(each_game_is_bare_numbers_and_has_its_expected_output) {
  const shell::Result wrong = shell::run(
      "for game in \"$DATA\"/plain.txt \"$DATA\"/faults/*.txt; do grep -v '^[0-9][0-9]*$' "
      "\"$game\"; "
      "hex \"$game\" 2>/dev/null | cmp - \"${game%txt}expected\"; done");
  CHECK_EQUAL(wrong.out + wrong.err, "");
}

TEST(a_sound_referee_passes_though_it_passes_the_turn_on_a_taken_cell) {
  const auto [status, out, err] = run("check moves.txt faulty_referee passes-turn && ls");
  CHECK_EQUAL(status, 0);
  for (const char* words : {"213 games", "counts", "taken cell", "plays-after-win"}) {
    CHECK_CONTAINS(out, words);
  }
  CHECK_CONTAINS(err, "113 of 213");
  CHECK_EQUAL(out.find("moves.txt"), std::string::npos);
}

TEST(a_fault_is_caught_by_the_game_that_is_named_for_it) {
  for (const auto& [fault, game] : {
           std::pair{"edges-swapped", "edges-swapped"},
           {"counted-from-0", "counted-from-0"},
           {"any-color-joins", "any-color-joins"},
           {"opponents-edges-win", "opponents-edges-win"},
           {"edge-leaks", "edge-leaks"},
           {"rows-wrap", "rows-wrap"},
           {"lacks-10,lacks+10", "no-diagonal"},
           {"lacks-10", "no-diagonal"},
           {"lacks+10", "no-diagonal"},
           {"lacks-10,lacks+10,has-12,has+12", "other-diagonal"},
           {"lacks-10,has-12", "no-diagonal"},
           {"lacks+10,has+12", "no-diagonal"},
           {"has-12,has+12", "both-diagonals"},
           {"has-12", "both-diagonals"},
           {"has+12", "both-diagonals"},
           {"corners-have-two", "corners-have-two"},
           {"taken-overwritten", "taken-overwritten"},
           {"taken-unites", "taken-overwritten"},
           {"taken-unites,passes-turn", "taken-overwritten"},
       }) {
    const auto [status, out, err] = run(std::string("check moves.txt faulty_referee ") + fault);
    CHECK_CONTAINS(out, std::string("game ") + game + " differs");
    CHECK_CONTAINS(out, "exposes");
    CHECK_EQUAL(status, 1);
  }
}

TEST(playing_after_the_win_shows_in_the_count) {
  const std::string game = " <\"$DATA\"/faults/plays-after-win.txt";
  CHECK_CONTAINS(shell::data("faults/plays-after-win.expected"),
                 shell::run("faulty_referee" + game).out);
  CHECK_EQUAL(shell::run("faulty_referee plays-after-win" + game).out,
              "Blue wins after 24 moves.\n");
}

TEST(a_random_game_finds_a_rare_fault_and_its_moves_can_be_had_again) {
  const auto [status, out, err] =
      run("check moves.txt faulty_referee top-row-lacks+1 >report; cat report; tail -n 1 report | "
          "sh >game; "
          "faulty_referee top-row-lacks+1 <game; hex game");
  CHECK_CONTAINS(out,
                 "game random-15 differs: the winner is Blue, and your referee names no winner");
  CHECK_CONTAINS(out, "\nNo winner after");
  CHECK_CONTAINS(out, "\nBlue wins after");
  CHECK_EQUAL(err.find("already won"), std::string::npos);
}

TEST(the_verdict_is_found_however_it_is_worded) {
  // Red wins the plain game, and Blue the next.
  for (const std::string verdict :
       {"Red wins with move at position 61!!", "RED has won after 24 moves!",
        R"(Board\nred player WINS\r\nBlue wins)", R"(\033[31mRed\033[0m wins)",
        "Blue loses, Red wins", "Won by Red, not Blue", R"(Who won?\nBlue won\047t\nRed won)"}) {
    CHECK_CONTAINS(run("check moves.txt printf '" + verdict + "'").out,
                   "the winner is Blue, and your referee names Red");
  }
}

TEST(a_referee_that_fails_the_plain_game_is_shown_its_output_and_no_fault) {
  for (const auto& [referee, told] : {
           std::pair{"echo Who wins is not colored in: its output", "not found"},
           {"sh -c 'echo its output >&2; kill -9 $$'", "not found"},
           {"echo Blue wins, says its output", "wrong"},
       }) {
    const auto [status, out, err] = run(std::string("check moves.txt ") + referee);
    CHECK_EQUAL(status, 1);
    CHECK_CONTAINS(out, told);
    CHECK_CONTAINS(out, "its output\n");
    CHECK_EQUAL(out.find("exposes"), std::string::npos);
  }
}

TEST(the_referee_can_read_the_file_and_the_file_comes_back) {
  std::signal(SIGINT, SIG_DFL);  // a job in the background ignores it, and so would the script
  for (const auto& [referee, ending] : {
           std::pair{"faulty_referee rows-wrap <my\\ moves", "rows-wrap differs"},
           {"rm my\\ moves", "status 1\n"},
           {"kill -INT $SCRIPT", "status 130\n"},
           {"kill -TERM $SCRIPT", "status 130\n"},
       }) {
    const shell::Result result =
        run("echo mine >'my moves'; chmod 400 my*; ls -il my* >before; check 'my moves' sh -c '" +
            std::string(referee) + "'; echo status $?; ls -il my* | cmp - before && cat my*");
    CHECK_CONTAINS(result.out, ending);
    CHECK_CONTAINS(result.out, "\nmine\n");
  }
}

TEST(the_projects_own_hex_comes_before_that_on_the_path) {
  const std::string hide_hex =
      "echo exit >hex; chmod +x hex; real=$(command -v hex); PATH=.:$PATH; ";
  const shell::Result without = run(hide_hex + "check moves.txt true");
  CHECK_EQUAL(without.status, 2);
  CHECK_CONTAINS(without.err, "build it");
  CHECK_EQUAL(
      run(hide_hex + "mkdir 'a project/build'; cp \"$real\" a*/build; check moves.txt true").status,
      1);
}

TEST(a_bad_command_line_is_named_and_gets_the_usage) {
  for (const auto& [arguments, cause] : {
           std::pair{"", "a file and a command"},
           {"moves.txt", "a file and a command"},
           {"moves.txt ./nothing", "no command \"./nothing\""},
           {". true", "not an ordinary file"},
           {"nowhere/moves.txt true", "cannot write"},
       }) {
    const auto [status, out, err] = run(std::string("check ") + arguments);
    CHECK_EQUAL(status, 2);
    CHECK_CONTAINS(err, cause);
    CHECK_CONTAINS(err, "usage: check-referee");
  }
}

}  // namespace
