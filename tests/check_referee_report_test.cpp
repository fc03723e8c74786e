// Tests what the script check-referee shows to a student whose referee fails.

#include <algorithm>

#include "harness/check.hpp"
#include "harness/check_referee.hpp"

namespace {

using check_referee::lacks;
using check_referee::report;
using check_referee::run;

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
           {"sh -c 'echo no such class >&2; exit 7'", "were:\n  no such class\n"},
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

// This referee prints its board and a verdict that has the fault, and then plays a second file.
std::string report_with_second_file(const std::string& fault) {
  return report(R"(sh -c 'hex moves.txt | grep "^ *[0-9]"; faulty_referee $0
      echo The second file; hex "$DATA"/moves1.txt' )" +
                fault);
}

TEST(the_failed_game_is_shown_and_not_a_file_that_is_played_after_it) {
  for (const auto& [fault, verdict] :
       {std::pair{"rows-wrap", "Blue wins after"}, {"edges-swapped", "No winner after"}}) {
    const std::string board =
        shell::run(std::string("hex \"$DATA\"/faults/") + fault + ".txt | sed -n '2,12s/^/  /p'")
            .out;
    const std::string out = report_with_second_file(fault);
    CHECK_CONTAINS(out, "Its last lines were:\n" + board + "  " + verdict);
    CHECK_CONTAINS(out, " moves.\n  (The rest is left out, because ");
    CHECK(lacks(out, "second file"));
  }
}

TEST(a_last_line_is_kept_if_only_one_plain_game_ends_with_it) {
  // Each fault gives the verdict of one plain game, and then comes that of the second file.
  for (const auto& [fault, verdict] : {std::pair{"rows-wrap", "Blue"}, {"110-on-bottom", "Red"}}) {
    CHECK_CONTAINS(report(std::string("faulty_referee no-count,other-game-last,") + fault),
                   std::string("were:\n  ") + verdict + " wins.\n  (The rest");
  }
}

TEST(a_crash_that_ends_every_game_is_shown_even_below_a_banner) {
  CHECK_CONTAINS(report("sh -c 'echo Blue wins from left to right; cat; echo; echo Error; exit 1'"),
                 "\n  Error\nThis command");
}

TEST(the_name_of_an_error_is_shown_above_its_repeated_lines) {
  CHECK_CONTAINS(report(R"(sh -c 'echo StackOverflowError; yes "at find" | head -n 1024; exit 1')"),
                 "were:\n  StackOverflowError\n  at find\n"
                 "  (Repeats of the line above are left out.)\nThis command");
}

TEST(equal_rows_are_all_shown_after_a_normal_end) {
  CHECK_CONTAINS(report(R"(sh -c 'yes "0 0 0" | head -n 3')"),
                 "were:\n  0 0 0\n  0 0 0\n  0 0 0\nThis command");
}

TEST(rows_of_digits_are_compared_as_text) {
  CHECK_CONTAINS(report(R"(sh -c 'printf "%s\n" 0 00 000; exit 1')"),
                 "were:\n  0\n  00\n  000\nThis command");
}

TEST(after_a_crash_in_both_plain_games_the_first_line_says_how_it_ended) {
  for (const char* referee : {"sh -c 'echo Error; exit 7'", "sh -c 'cat; exit 7'"}) {
    const std::string out = report(referee);
    CHECK_EQUAL(out.substr(0, out.find('\n')), "Your referee ended with status 7.");
  }
}

TEST(a_long_winning_chain_is_shown_whole) {
  // The referee names no winner where the chain is longer than a quoted line may be.
  const auto [status, out, err] = run(R"(
      check moves.txt sh -c 'hex >answer; grep -q "chain.\{120\}" answer || cat answer' >report
      sed 's/^/  /' answer >&2; cat report)");
  CHECK_CONTAINS(out, "hex prints for it:\n" + err.substr(err.find("  Blue joins")));
  CHECK_CONTAINS(out, "The game is a long one");
}

}  // namespace
