// Tests how the script check-referee judges and what it reports, on referees with planted faults.

#include <algorithm>

#include "harness/check.hpp"
#include "harness/check_referee.hpp"

namespace {

using check_referee::run;

std::string report(const std::string& referee) {
  const shell::Result result = run("check moves.txt " + referee);
  CHECK_EQUAL(result.status, 1);
  return result.out;
}

bool lacks(const std::string& text, const std::string& part) {
  return text.find(part) == std::string::npos;
}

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
  CHECK_CONTAINS(out, "all 134 games");
  CHECK_CONTAINS(out, "games with a taken cell: taken-overwritten taken-recolored.");
  CHECK_CONTAINS(out, "/a project/data/faults/plays-after-win.txt\n");
  CHECK_CONTAINS(out, "Blue wins after 21 moves");
  CHECK_CONTAINS(err, "127 of 134");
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
       }) {
    const std::string out = report(std::string("faulty_referee ") + fault);
    CHECK_CONTAINS(out, std::string("game ") + game + " differs");
    CHECK_CONTAINS(out, "The game tests that ");
    CHECK(lacks(out, "left out") && lacks(out, "status"));
    CHECK_EQUAL(lacks(out, "hint"), game != std::string("corners-have-two"));
  }
}

TEST(a_straight_game_names_its_edge_cells_and_the_right_answer_is_shown) {
  const std::string out = report("faulty_referee 110-on-bottom");
  CHECK_CONTAINS(out, "the winner is Blue, and your referee names Red");
  CHECK_CONTAINS(out, "tests that 111 touches the left edge and 121 the right");
  CHECK_CONTAINS(out, "hex prints for it:\n  Blue joins left to right");
  CHECK_CONTAINS(out,
                 "100 . . . . . . . . . . R\n"
                 "            111 B B B B B B B B B B B\n"
                 "  Winning chain: 111 112 113 114 115 116 117 118 119 120 121\n"
                 "  Blue wins after 21 moves.\n");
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

TEST(the_corner_game_says_why_the_assignments_hint_is_wrong) {
  const std::string out = report("faulty_referee corners-have-two");
  CHECK_CONTAINS(out, "tests that cells 11 and 111 have three neighbors");
  CHECK_CONTAINS(out, "offset +10 joins 11 to 21");
}

TEST(another_games_verdict_hides_no_fault_and_is_quoted) {
  for (const auto& [habits, other] : {
           std::pair{"other-game-first", "Blue wins after 37 moves."},
           {"other-game-last", "Red wins after 36 moves."},
           {"other-game-first,no-count", "Blue wins."},
           {"other-game-last,no-count", "Red wins."},
           {"other-game-first,other-game-last,no-count", "Blue wins.\n  Red wins."},
       }) {
    const std::string out = report(std::string("faulty_referee rows-wrap,") + habits);
    CHECK_CONTAINS(out, "game rows-wrap differs: the winner is Red, and your referee names Blue");
    CHECK_CONTAINS(out, "taken as the verdict:\n  Blue wins");
    CHECK_CONTAINS(out, std::string("left out, because your referee printed it for both plain "
                                    "games:\n  ") +
                            other + '\n');
  }
}

TEST(a_referee_that_prints_the_same_for_two_games_is_blamed_for_no_rule) {
  for (const auto& [referee, evidence] : {
           std::pair{"echo Red wins", "were:\n  Red wins\n"},
           {"sh -c 'echo no such class >&2; exit 7'", "status 7.\nIts last lines were:\n  no such"},
           {"true", "printed nothing"},
       }) {
    const std::string out = report(referee);
    CHECK_CONTAINS(out,
                   "the same for two different games.\n"
                   "Each game was given in \"moves.txt\" and on standard input.\n");
    CHECK_CONTAINS(out, evidence);
    CHECK(lacks(out, "tests"));
  }
}

TEST(a_crash_is_shown_and_given_no_cause) {
  const std::string out = report("faulty_referee crashes-on-121");
  for (const char* words : {"names no winner", "A crash or another fault", "No line was taken",
                            R"("wins" or "won")", "status 3.", "\n  Exception: no index 121\n"}) {
    CHECK_CONTAINS(out, words);
  }
}

TEST(a_report_is_short_and_has_no_color) {
  const std::string out = report(R"(awk 'END {
      for (i = 0; i < 300; i++) line = line "\033[31mR\033[0m"
      for (i = 0; i < 99; i++) print "Blue wins " line
      print "Blue wins\033[2J\r " NR line }')");
  CHECK_CONTAINS(out, "taken as the verdict:\n  Blue wins 42RRR");
  CHECK_CONTAINS(out, "RRR...\n");
  CHECK(lacks(out, "\x1B") && lacks(out, std::string(120, 'R')));
  CHECK(std::count(out.begin(), out.end(), '\n') <= 30 + 14);  // hex prints 14 lines
}

TEST(playing_after_the_win_shows_in_the_count) {
  const std::string game = " <\"$DATA\"/faults/plays-after-win.txt";
  CHECK_EQUAL(shell::run("faulty_referee splits-on-newlines" + game).out,
              "Blue wins after 21 moves.\n");
  CHECK_EQUAL(shell::run("faulty_referee plays-after-win" + game).out,
              "Blue wins after 24 moves.\n");
}

TEST(a_long_game_finds_a_rare_fault_and_its_moves_can_be_had_again) {
  // To get this far, the referee must also be allowed to pass the turn on a taken cell.
  const auto [status, out, err] = run(R"(
      check moves.txt sh -c 'cp moves.txt given; faulty_referee passes-turn,13-misses-3' >report
      cat report; tail -n 1 report | sh | cmp - given && hex given)");
  CHECK_CONTAINS(out, "differs: the winner is Blue, and your referee names no winner");
  CHECK_CONTAINS(out, "The game is a long one");
  CHECK_CONTAINS(out, "\nBlue wins after");
  CHECK(lacks(err, "already won"));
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
        R"(The game is won\nWinner: Red)"}) {
    CHECK_CONTAINS(report_on_saying(verdict),
                   "plain-for-blue differs: the winner is Blue, and your referee names Red");
  }
}

TEST(a_line_that_names_no_winner_is_no_verdict) {
  for (const char* words :
       {"No winner, Red to move", "No winner: Red to move", "Winner: none, Red to move",
        "Red is not the winner", "Fred is the winner"}) {
    CHECK_CONTAINS(report_on_saying(words),
                   "plain-for-blue differs: the winner is Blue, and your referee names no winner");
  }
}

TEST(a_referee_that_says_winner_passes) {
  const auto [status, out, err] =
      run(R"(check moves.txt sh -c 'hex | sed -n "s/\(.*\) wins.*/Winner: \1/p"')");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(out, "passed all");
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
