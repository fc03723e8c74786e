// Tests how check-referee grades and reports a line that a referee prints again and again.

#include "check_referee.hpp"
#include "harness/check.hpp"
#include "referee_report.hpp"

namespace {

using namespace check_referee;

constexpr const char* more_copies =
    "Your referee printed this line for both plain games. It is left out only as often as both\n"
    "printed it, and this game has more copies. If it is a prompt or a legend, reword it\n"
    "without \"wins\", \"won\" or \"winner\".\n";

// A referee that prints `line` for each move, and then the right result.
std::string with_each_move(const std::string& line) {
  return "sh -c 'sed \"s/.*/" + line + "/\"; echo; hex moves.txt'";
}

// The part of a report that lists the left-out verdicts.
std::string left_out(const std::string& verdicts) {
  return "printed it for both plain games:\n" + indented(verdicts) + "It may be a banner";
}

TEST(a_legend_with_each_move_is_named_below_the_verdict_and_listed_once) {
  const std::string out = report(with_each_move("A chain wins for Blue"));
  CHECK_CONTAINS(out, std::string("taken as the verdict:\n  A chain wins for Blue\n") +
                          more_copies + trace_unions);
  CHECK_CONTAINS(out, left_out("A chain wins for Blue\n"));
}

TEST(a_legend_with_two_spaces_and_a_backslash_is_named_too) {
  CHECK_CONTAINS(report(with_each_move(R"(A chain wins for Blue:  \\\\t)")),
                 std::string("\n  A chain wins for Blue:  \\t\n") + more_copies);
}

TEST(a_prompt_that_passes_the_short_games_is_named_in_a_long_one) {
  // The prompt comes before each of Blue's moves, which is 21 times in both plain games.
  const std::string prompt = "Blue, your turn: a full chain wins";
  const std::string out =
      report(R"(sh -c 'awk "NR % 2 { print \"$0\" }"; hex moves.txt' ')" + prompt + "'");
  CHECK_CONTAINS(out, "tests that a long game");
  CHECK_CONTAINS(out, "taken as the verdict:\n  " + prompt + '\n' + more_copies);
}

TEST(a_prompt_that_is_repeated_when_the_moves_run_out_is_named) {
  const std::string out =
      report(R"(sh -c 'echo "$0"; hex | grep wins || echo "$0"' 'Blue wins with a chain')");
  CHECK_CONTAINS(out, "game unfinished-3 differs");
  CHECK_CONTAINS(out, std::string("  Blue wins with a chain\n") + more_copies);
}

TEST(a_legend_that_is_reworded_as_the_report_says_passes) {
  const auto [status, out, err] =
      run_few_games("check moves.txt " + with_each_move("Blue to move> Make a chain to win"));
  CHECK_CONTAINS(out, "passed all");
  CHECK_EQUAL(status, 0);
}

TEST(a_legend_with_no_color_of_its_own_is_named_if_a_prompt_lends_it_one) {
  CHECK_CONTAINS(report(with_each_move("Blue to move> A chain wins")), more_copies);
}

TEST(a_false_verdict_after_each_move_fails_even_if_the_right_one_follows) {
  const std::string out = report(with_each_move("Blue wins!"));
  CHECK_CONTAINS(out, "game plain differs: the winner is Red, and your referee names Blue.");
  CHECK_CONTAINS(shown_output(out), "  Red wins after 42 moves.\n");
}

TEST(a_report_speaks_of_no_copies_unless_both_plain_games_printed_that_very_line) {
  for (const char* referee : {
           "faulty_referee rows-wrap", "faulty_referee lacks-10", "faulty_referee guesses-red",
           "faulty_referee rows-wrap,no-count",          // one plain game printed the verdict
           "faulty_referee rows-wrap,other-game-first",  // both printed its wording
           "sh -c 'echo Blue wins. Or not; faulty_referee rows-wrap,no-count'",  // or its start
       }) {
    CHECK(lacks(report(referee), "copies"));
  }
}

// The report on a faulty referee that prints `banner` first.
std::string report_with_banner(const std::string& banner) {
  return report(R"(sh -c 'printf "$0"; faulty_referee rows-wrap' ')" + banner + "'");
}

TEST(the_copies_of_one_left_out_verdict_do_not_push_out_another) {
  CHECK_CONTAINS(
      report_with_banner(R"(Red wins\nRed wins\n\033[31mRed wins\nBlue won\nRed wins\n)"),
      left_out("Red wins\nBlue won\n"));
}

TEST(only_the_first_three_left_out_verdicts_are_listed) {
  CHECK_CONTAINS(report_with_banner(R"(Red wins 1\nRed wins 2\nRed wins 3\nRed wins 4\n)"),
                 left_out("Red wins 1\nRed wins 2\nRed wins 3\n"));
}

}  // namespace
