// Tests how the script check-referee is started, and how it judges referees with planted faults.

#include "harness/check_referee.hpp"
#include "harness/check.hpp"

namespace {

using check_referee::lacks;
using check_referee::report;
using check_referee::run;
using check_referee::run_few_games;

TEST(each_game_is_bare_numbers_and_has_its_expected_output) {
  const shell::Result wrong = shell::run(
      "for game in \"$DATA\"/plain.txt \"$DATA\"/faults/*.txt; do grep -v '^[0-9][0-9]*$' "
      "\"$game\"; "
      "hex \"$game\" 2>/dev/null | cmp - \"${game%txt}expected\"; done");
  CHECK_EQUAL(wrong.out + wrong.err, "");
}

TEST(a_sound_referee_passes_with_the_habits_of_real_ones) {
  const auto [status, out, err] = run(
      "check moves.txt faulty_referee stops-at-taken,splits-on-newlines,other-game-first,no-count");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(out, "all 144 games");
  CHECK_CONTAINS(out, "games with a taken cell: taken-overwritten taken-recolored.");
  CHECK_CONTAINS(out, "/a project/data/faults/plays-after-win.txt\n");
  CHECK_CONTAINS(out, "Blue wins after 21 moves");
  CHECK_CONTAINS(err, "134 of 144");
}

TEST(a_pass_tells_of_no_status_if_all_are_0) {
  const std::string out = run_few_games("check moves.txt sh -c 'hex; exit 0'").out;
  CHECK_CONTAINS(out, "passed all");
  CHECK(lacks(out, "Your referee ended"));
}

TEST(a_pass_tells_of_a_crash_after_every_verdict) {
  // Java and Python end with status 1 on an uncaught exception. Unfinished games are not counted.
  const auto [status, out, err] = run_few_games("check moves.txt sh -c 'hex; exit 1'");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(
      out,
      "other than 0 in 7 of the finished games. The first was the game plain, with status 1.\n");
}

TEST(a_pass_tells_of_crashes_on_taken_cells_with_the_status_of_the_first) {
  // hex ends with status 1 after a taken cell. The referee then crashes, with 5 the first time.
  const auto [status, out, err] = run_few_games(R"(check moves.txt sh -c '
      hex >answer && exec cat answer; [ -e crashed ] && exit 6; touch crashed; exit 5')");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(
      out,
      "in 2 of the finished games. The first was the game taken-overwritten, with status 5.\n");
}

TEST(a_fault_is_caught_by_the_game_that_is_named_for_it) {
  for (const auto& [fault, game] : {
           std::pair{"edges-swapped", "edges-swapped"},
           {"counted-from-0", "counted-from-0"},
           {"any-color-joins", "any-color-joins"},
           {"opponents-edges-win", "opponents-edges-win"},
           {"edge-leaks", "edge-leaks"},
           {"rows-wrap", "rows-wrap"},
           {"110-on-bottom", "row-11"},
           {"corners-join-one-edge", "row-1"},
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
           {"taken-recolored", "taken-recolored"},
           {"taken-recolored,passes-turn", "taken-recolored"},
           {"draws-on-full-board", "full-board"},
       }) {
    const std::string out = report(std::string("faulty_referee ") + fault);
    CHECK_CONTAINS(out, std::string("game ") + game + " differs");
    CHECK_CONTAINS(out, "The game tests that ");
    CHECK(lacks(out, "left out") && lacks(out, "status"));
    CHECK_EQUAL(lacks(out, "hint"), game != std::string("corners-have-two"));
  }
}

TEST(a_fault_in_the_unions_is_caught) {
  for (const std::string fault : {"unites-two", "unites-three", "links-without-root"}) {
    CHECK_CONTAINS(report("faulty_referee " + fault), "and your referee names no winner");
  }
}

TEST(a_misspelt_trait_is_refused) {
  const auto [status, out, err] = shell::run("faulty_referee no-count,rows-warp", "1");
  CHECK_EQUAL(status, 3);
  CHECK_CONTAINS(err, "no trait rows-warp");
}

TEST(playing_after_the_win_shows_in_the_count) {
  const std::string game = " <\"$DATA\"/faults/plays-after-win.txt";
  CHECK_EQUAL(shell::run("faulty_referee splits-on-newlines" + game).out,
              "Blue wins after 21 moves.\n");
  CHECK_EQUAL(shell::run("faulty_referee plays-after-win" + game).out,
              "Blue wins after 24 moves.\n");
}

// The referee says this of plain-for-blue alone. It gets the plain game right, in its own words.
std::string report_on_saying(const std::string& words) {
  return report(R"(sh -c 'hex | grep "Red wins" || printf "$0"' ')" + words + "'");
}

TEST(the_verdict_is_found_however_it_is_worded) {
  for (const char* verdict :
       {"Red wins with move at position 61!!", "RED has won after 24 moves!",
        R"(Board\nred player WINS\r\nBlue wins)", R"(\033[31mRed\033[0m wins)",
        "Blue loses, Red wins", "Won by Red, not Blue", R"(Who won?\nBlue won\047t\nRed won)",
        "Winner: Red", "The winner is Red", "Red is the winner!", R"(WINNER : \033[31mRED\033[0m)",
        "Blue loses: the winner is the red player", "Red player is the winner, not Blue",
        R"(No winner: Blue to move\nWinner: Red\nWinner: Blue)", R"(Winner: Blue\nRed wins)",
        R"(The game is won\nWinner: Red)", R"(\033[?25lRed wins)", R"(Over\033[2KRed\033[1Cwins)",
        R"(Thinking\rRed wins)"}) {
    CHECK_CONTAINS(report_on_saying(verdict),
                   "plain-for-blue differs: the winner is Blue, and your referee names Red");
  }
}

TEST(a_line_that_names_no_winner_is_no_verdict) {
  for (const char* words :
       {"No winner, Red to move", "No winner: Red to move", "Winner: none, Red to move",
        "Red is not the winner", "Fred is the winner", "Red, I wonder"}) {
    CHECK_CONTAINS(report_on_saying(words),
                   "plain-for-blue differs: the winner is Blue, and your referee names no winner");
  }
}

TEST(a_referee_that_says_winner_passes_below_a_banner_that_says_wins) {
  const auto [status, out, err] = run_few_games(R"(check moves.txt sh -c '
      echo Blue wins by joining left to right; hex | sed -n "s/\(.*\) wins.*/Winner: \1/p"')");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(out, "passed all");
}

// The referee prints its verdicts with printf, and %s in the format stands for the right winner.
void check_passes_with(const std::string& format) {
  const auto [status, out, err] = run_few_games(
      R"sh(check moves.txt sh -c 'printf "$0" "$(hex | sed -n "s/ wins.*//p")"' ')sh" + format +
      "'");
  CHECK_CONTAINS(out, "passed all");
  CHECK_EQUAL(status, 0);
}

TEST(a_referee_that_clears_the_screen_passes) { check_passes_with(R"(\033[H\033[2J%s wins)"); }

TEST(a_referee_that_resets_the_terminal_passes) { check_passes_with(R"(\033c%s wins)"); }

TEST(a_referee_that_ends_a_color_as_tput_does_passes) {
  check_passes_with(R"(Winner:\033(B\033[m %s)");
}

TEST(a_referee_with_colons_in_a_color_passes) { check_passes_with(R"(\033[38:5:21m%s wins)"); }

TEST(a_referee_with_an_unfinished_code_passes) { check_passes_with(R"(%s\033[0 wins)"); }

TEST(a_line_with_both_wordings_is_one_verdict) {
  CHECK_CONTAINS(report("sh -c 'echo Red wins if the winner is Red; faulty_referee rows-wrap'"),
                 "plain games:\n  Red wins if the winner is Red\nIt may be a banner");
}

TEST(the_script_finds_its_project_through_links) {
  if (shell::run("readlink -f .").status != 0) check::skip("readlink -f");
  const auto [status, out, err] = run(R"(
      mkdir bin; ln -s '../../a project/tests/check-referee' bin/first; ln -s bin/first second
      ./second moves.txt faulty_referee edges-swapped)");
  CHECK_CONTAINS(out, "edges-swapped differs");
}

TEST(only_a_link_to_the_script_needs_readlink) {
  const std::string setup = R"(
      echo exit 1 >readlink; chmod +x readlink; PATH=$PWD:$PATH
      ln -s '../a project/tests' folder; ln -s folder/check-referee link
      )";
  const char* const arguments = " moves.txt faulty_referee edges-swapped";
  for (const char* script : {"check", "folder/check-referee", "cd folder; sh check-referee"}) {
    CHECK_CONTAINS(run(setup + script + arguments).out, "edges-swapped differs");
  }
  const auto [status, out, err] = run(setup + "./link" + arguments);
  CHECK_EQUAL(status, 2);
  CHECK_CONTAINS(err, R"(cannot follow the link "./link")");
}

TEST(the_projects_own_hex_comes_before_that_on_the_path) {
  const std::string hide_hex =
      "echo exit >hex; chmod +x hex; real=$(command -v hex); PATH=.:$PATH; ";
  const shell::Result without = run(hide_hex + "check moves.txt true");
  CHECK_EQUAL(without.status, 2);
  CHECK_CONTAINS(without.err, "build it");
  CHECK_EQUAL(
      run(hide_hex + "mkdir '../a project/build'; cp \"$real\" ../a*/build; check moves.txt true")
          .status,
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
