// Tests what the script check-referee shows to a student whose referee fails.

#include "check_referee.hpp"
#include "harness/check.hpp"
#include "referee_report.hpp"

namespace {

using namespace check_referee;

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

TEST(the_game_for_rows_that_wrap_names_each_link_that_it_tests) {
  CHECK_CONTAINS(
      report("faulty_referee rows-wrap"),
      "neither the start of the next row nor the start of its own: 12 does not touch 11, "
      "33 does not touch 34, 66 does not touch 56, and 78 does not touch 88.\n");
}

TEST(a_slip_along_an_edge_is_told_the_steps_of_that_edge) {
  CHECK_CONTAINS(report("faulty_referee bottom-has-12-for-10"),
                 "tests that a cell x in the bottom row touches x - 11, x - 10, x - 1 and x + 1,");
}

TEST(a_missed_win_is_traced_by_the_finds_and_a_wrong_winner_by_the_unions) {
  const std::string next_part = "Your referee printed:";
  CHECK_CONTAINS(report("faulty_referee lacks-10"), trace_finds + next_part);
  for (const auto& [fault, color] : {std::pair{"rows-wrap", "Blue"}, {"110-on-bottom", "Red"}}) {
    const std::string out = report(std::string("faulty_referee ") + fault);
    CHECK_CONTAINS(out, std::string("your referee names ") + color);
    CHECK_CONTAINS(out, trace_unions + next_part);
  }
}

TEST(a_win_that_is_seen_too_early_is_not_taken_for_a_missed_win) {
  CHECK_CONTAINS(
      report("sh -c 'head -n 1; echo Blue wins after 1 move'"),
      std::string(trace_finds) + other_leads +
          "A verdict was left out, because your referee printed it for both plain games:\n"
          "  Blue wins after 1 move\n"
          "It may be a banner, another game's result, or a wrong verdict.\n");
}

TEST(a_quoted_ending_or_verdict_gets_one_trace_even_if_it_ends_in_a_colon) {
  for (const auto& [fault, trace] :
       {std::pair{"lacks-10", trace_finds}, {"rows-wrap", trace_unions}}) {
    CHECK_CONTAINS(report(std::string("sh -c 'faulty_referee ") + fault + " | sed \"s/[.]/:/\"'"),
                   std::string(" moves:\n") + trace + "Your referee printed:");
  }
}

void check_has_no_trace(const std::string& referee, const std::string& game) {
  const std::string out = report(referee);
  CHECK_CONTAINS(out, "game " + game + " differs");
  CHECK(lacks(out, "find") && lacks(out, "union") && lacks(out, "\n\n"));
}

TEST(no_trace_is_advised_where_the_rule_names_the_slip) {
  check_has_no_trace("faulty_referee guesses-red", "unfinished-3");
  check_has_no_trace("faulty_referee taken-overwritten", "taken-overwritten");
  check_has_no_trace("faulty_referee taken-recolored", "taken-recolored");
  for (const std::string ending : {"Red wins at last", "No winner"}) {
    check_has_no_trace(
        "sh -c 'hex 2>&1 | grep -q already.won && echo " + ending + " || hex moves.txt'",
        "plays-after-win");
  }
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
           std::pair{"echo Red wins", "printed:\n  Red wins\n"},
           {"sh -c 'echo no such class >&2; exit 7'", "printed:\n  no such class\n"},
           {"true", "Your referee printed nothing."},
       }) {
    const std::string out = report(referee);
    CHECK_CONTAINS(out,
                   "the same for two different games.\n"
                   "Each game was given in \"moves.txt\" and on standard input.\n");
    CHECK_CONTAINS(out, evidence);
    CHECK(lacks(out, "tests"));
  }
}

TEST(a_referee_that_prints_the_same_for_two_games_is_shown_the_game_and_a_trace) {
  // This referee reads the moves, but misses every win and so prints nothing of the game.
  CHECK_CONTAINS(report("sh -c 'cat >/dev/null; echo Welcome to Hex'"),
                 "and on standard input.\n"
                 "Check first that your referee reads the moves and prints its result.\n"
                 "Red wins the game below, and Blue wins it without its first move.\n" +
                     right_answer("plain") + trace_finds + other_leads +
                     "Your referee printed:\n  Welcome to Hex\n");
}

TEST(a_crash_is_shown_and_given_no_cause) {
  const std::string out = report("faulty_referee crashes-on-121");
  for (const char* words : {"names no winner", "A crash or another fault", "No line was taken",
                            R"("wins" or "won")", "status 3.", "\n  Exception: no index 121\n"}) {
    CHECK_CONTAINS(out, words);
  }
}

TEST(a_color_inside_a_word_is_reported_with_the_rule_that_it_breaks) {
  const std::string out = report("sh -c 'hex | sed s/^Red/PlayerRed/'");
  CHECK_CONTAINS(out, "The color must start a word");
  CHECK_CONTAINS(shown_output(out), "  PlayerRed wins");
}

TEST(only_a_status_other_than_0_brings_the_warning_that_output_can_be_lost) {
  CHECK_CONTAINS(report("false"),
                 std::string(other_leads) + lost_output + "Your referee printed nothing.\n");
  CHECK_CONTAINS(report("faulty_referee crashes-on-121"),
                 std::string(other_leads) + lost_output + "Your referee printed:\n");
  CHECK(lacks(report("true"), lost_output));
}

TEST(a_long_game_finds_a_rare_fault_and_its_moves_can_be_had_again) {
  // To get this far, the referee must also be allowed to pass the turn on a taken cell.
  const auto [status, out, err] = run(R"(
      check moves.txt sh -c 'cp moves.txt given; faulty_referee passes-turn,13-misses-3' >report
      cat report; tail -n 1 report | sh | cmp - given && hex given)");
  CHECK_CONTAINS(out, "differs: the winner is Blue, and your referee names no winner");
  CHECK_CONTAINS(out, "tests that a long game");
  CHECK_CONTAINS(out, trace_finds);
  CHECK_CONTAINS(out, "\nBlue wins after");
  CHECK(lacks(err, "already won"));
}

TEST(a_referee_that_needs_a_last_newline_is_told_that_there_is_none) {
  // The shell's read fails on a line with no newline, so this referee drops the last move.
  CHECK_CONTAINS(report("sh -c 'while read -r move; do echo $move; done | hex'"),
                 "as your referee got them, with no newline after the last:\nprintf '");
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
  CHECK_CONTAINS(out, "tests that a long game");
}

}  // namespace
