// Tests which lines check-referee takes for a verdict, and which winner it reads in them.

#include "check_referee.hpp"
#include "harness/check.hpp"
#include "referee_report.hpp"

namespace {

using check_referee::report;
using check_referee::run_few_games;
using check_referee::trace_finds;

// The referee says `words` of plain-for-blue alone. It gets the plain game right, in its own words.
void check_names(const std::string& named, const std::string& words) {
  CHECK_CONTAINS(
      report(R"(sh -c 'hex | grep "Red wins" || printf "$0"' ')" + words + "'"),
      "plain-for-blue differs: the winner is Blue, and your referee names " + named + ".");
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
    check_names("Red", verdict);
  }
}

TEST(a_line_that_names_no_winner_is_no_verdict) {
  for (const char* words :
       {"No winner, Red to move", "No winner: Red to move", "Winner: none, Red to move",
        "Red is not the winner", "Fred is the winner", "Red, I wonder"}) {
    check_names("no winner", words);
  }
}

TEST(a_denial_is_no_verdict_even_with_a_color_on_its_line) {
  for (const char* denial :
       {"Red to move> Nobody wins", "Red to move> NO ONE has won", "Red to move> No-one won",
        "Red to move> Noone has yet won", "Red or Blue? Neither wins", "Red> Neither player won",
        "Neither Red nor Blue has won", "Red and Blue have not won", "Red has not yet won",
        R"(Red hasn\047t won)", "Red and Blue: neither have won",
        R"(Neither Red nor \033[34mBlue\033[0m wins)", "Red> Nobody won. Nobody won.",
        "Red> Neither Ann nor Bob won"}) {
    check_names("no winner", denial);
  }
}

TEST(a_verdict_may_share_its_line_with_a_denial) {
  for (const char* verdict :
       {"Blue has not won, Red wins", "Red wins, Blue has not won", "Nobody has won yet. Red wins",
        "Blue has not won. Winner: Red", "Red has not won. Now it has won"}) {
    check_names("Red", verdict);
  }
}

TEST(a_word_of_denial_counts_only_whole_and_directly_before_wins_or_won) {
  for (const char* verdict : {"No one can stop it: Red wins", "(yes/no) Player 1 wins (Red)",
                              "Neither a draw nor a loss: Red wins", "The red knot wins"}) {
    check_names("Red", verdict);
  }
}

TEST(a_number_does_not_count_as_a_word_of_a_denial) {
  check_names("Red", "Red> Neither 1 nor 2 won");
  check_names("no winner", "Red> Neither Player 1 nor Player 2 won");
}

TEST(a_missed_win_with_a_denial_after_a_prompt_is_reported_as_a_missed_win) {
  const std::string out =
      report(R"(sh -c 'printf "Blue to move> "; wc -w | tr -d "\n"; echo " Nobody has won yet"')");
  CHECK_CONTAINS(out, "game plain differs: the winner is Red, and your referee names no winner.");
  CHECK_CONTAINS(out,
                 std::string("A line such as \"Nobody has won\" is no verdict.\n") + trace_finds);
}

void check_passes(const std::string& referee) {
  const auto [status, out, err] = run_few_games("check moves.txt " + referee);
  CHECK_CONTAINS(out, "passed all");
  CHECK_EQUAL(status, 0);
}

TEST(a_referee_that_denies_a_win_after_each_move_passes) {
  check_passes(R"(sh -c 'sed "s/.*/Red has not won yet/"; echo; hex moves.txt')");
}

TEST(a_referee_that_stops_at_a_taken_cell_with_a_denial_that_was_not_learned_passes) {
  // In an unfinished game, the denial shares its line with the prompt. After a taken cell it has a
  // line of its own, and so another wording.
  check_passes(R"(sh -c 'printf "Your move: "
      hex >answer 2>/dev/null || { echo "That cell is taken."; : >answer; }
      grep wins answer || echo "Neither Blue nor Red has won."')");
}

TEST(a_referee_that_says_winner_passes_below_a_banner_that_says_wins) {
  check_passes(R"(sh -c '
      echo Blue wins by joining left to right; hex | sed -n "s/\(.*\) wins.*/Winner: \1/p"')");
}

// The referee prints its verdicts with printf, and %s in the format stands for the right winner.
void check_passes_with(const std::string& format) {
  check_passes(R"sh(sh -c 'printf "$0" "$(hex | sed -n "s/ wins.*//p")"' ')sh" + format + "'");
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

}  // namespace
