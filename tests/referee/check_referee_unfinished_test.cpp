// Tests which lines check-referee takes for a guess when the moves run out, and that no guess hides
// a missed win.

#include "check_referee.hpp"
#include "harness/check.hpp"

namespace {

using check_referee::lacks;
using check_referee::report;

// The referee runs `first` in every game, and `ending` in an unfinished one. In the others it has
// the edges swapped, so that the script stops at the game after the short unfinished ones.
std::string report_on(const std::string& ending, const std::string& first = ":") {
  return report("sh -c '" + first + "; if hex moves.txt | grep -q ^No; then " + ending +
                "; else faulty_referee edges-swapped; fi'");
}

std::string say(const std::string& words) { return "printf \"" + words + "\\n\""; }

// Whether the script got past the short unfinished games.
void check_passed(const std::string& out) { CHECK_CONTAINS(out, "game edges-swapped differs"); }

void check_names_blue(const std::string& out) {
  CHECK_CONTAINS(out, "game unfinished-3 differs: nobody has won, and your referee names Blue.");
}

TEST(a_guess_hides_no_missing_link) {
  for (const auto& [trait, color] :
       {std::pair{"guesses-last-player", "Blue"}, {"guesses-red", "Red"}}) {
    const std::string out = report(std::string("faulty_referee red-11-misses-21,") + trait);
    CHECK_CONTAINS(out, std::string("nobody has won, and your referee names ") + color);
    CHECK_CONTAINS(out, "when the moves run out, because that would hide a missed win");
    CHECK_CONTAINS(out, std::string("\n  No winner after 3 moves.\n"
                                    "This line was taken as the verdict:\n  ") +
                            color + " wins after 3 moves.\n");
    CHECK(lacks(out, "crash"));
  }
  CHECK_CONTAINS(report("faulty_referee red-11-misses-21"), "your referee names no winner");
}

TEST(a_guess_on_a_full_board_hides_no_missing_link) {
  // The referee's loop is `while (!won && moves < 121)`, and then it names the last mover.
  const std::string out =
      report("faulty_referee crashes-unless-full,guesses-last-player,13-misses-3");
  CHECK_CONTAINS(out, "The game long-");
  CHECK_CONTAINS(out, "differs: the winner is Blue, and your referee names no winner");
}

TEST(a_guess_has_the_wording_of_a_win_whatever_its_numbers_case_and_punctuation) {
  for (const char* words : {"Blue wins after 3 moves.", "** BLUE wins, after 0 moves! **",
                            R"(\033[34mBlue\033[0m wins after moves\nNo one else won)"}) {
    check_names_blue(report_on(say(words)));
  }
}

TEST(a_wording_counts_as_known_if_only_one_plain_game_printed_it) {
  for (const std::string winner : {"Blue", "Red"}) {
    const std::string if_won = "hex moves.txt | grep -q \"^" + winner + " wins\" && ";
    const std::string words = say("Winner: " + winner);
    check_names_blue(report_on(say("Winner: Blue"), if_won + words));
  }
}

TEST(a_line_that_the_plain_games_print_too_hides_no_guess) {
  for (const std::string words : {"The first to connect wins", "No winner yet, Red to move",
                                  "No winner yet after cell $(head -n 1 moves.txt)"}) {
    const std::string out =
        report_on(say(words) + "; " + say("Blue wins after 3 moves"), say(words));
    check_names_blue(out);
    CHECK(lacks(out, "left out"));
  }
}

TEST(a_guess_fails_even_if_the_referee_then_goes_over_a_limit) {
  check_names_blue(report_on("echo Blue wins after 3 moves; kill -XCPU $$"));
}

TEST(a_word_that_only_starts_like_won_makes_no_ending) {
  check_names_blue(report_on(say(R"(I wonder\nBlue wins after 3 moves)")));
}

TEST(no_winner_fails_below_a_guess) {
  check_names_blue(report_on(say(R"(Blue wins after 3 moves\nNo winner)")));
}

TEST(a_new_wording_passes_even_above_another_games_winner) {
  for (const char* words : {"No one won", R"(Red hasn\047t won)", "No winner, Red to move",
                            "Winner: none", "Neither Blue nor Red is the winner"}) {
    check_passed(report_on(say(words + std::string(R"(\nRed wins after 36 moves.)"))));
  }
}

TEST(no_winner_passes_below_a_debug_line_that_looks_like_a_verdict) {
  check_passed(report_on(say("No winner after 3 moves"),
                         say("Looking for a winner: Red, move $(grep -c . moves.txt)")));
}

TEST(in_a_finished_game_saying_that_nobody_won_is_no_verdict) {
  // Of the games so far, only plain-for-blue starts with 6.
  check_passed(report_on(":", "head -n 1 moves.txt | grep -qx 6 && echo No one won"));
}

}  // namespace
