// Tests that check-referee fails a referee that names a winner in the unfinished game, and no
// other.

#include "harness/check.hpp"
#include "harness/check_referee.hpp"

namespace {

using check_referee::lacks;
using check_referee::report;

// The referee runs `first` in every game, and `ending` in the unfinished one. In the others it has
// the edges swapped, so that the script stops at the game after the unfinished one.
std::string report_on(const std::string& ending, const std::string& first = ":") {
  return report("sh -c '" + first + "; if hex moves.txt | grep -q ^No; then " + ending +
                "; else faulty_referee edges-swapped; fi'");
}

std::string say(const std::string& words) { return "printf \"" + words + "\\n\""; }

// Whether the script got past the unfinished game.
void check_passed(const std::string& out) { CHECK_CONTAINS(out, "game edges-swapped differs"); }

void check_names_blue(const std::string& out) {
  CHECK_CONTAINS(out, "game unfinished differs: nobody has won, and your referee names Blue.");
}

TEST(a_guess_hides_no_missing_link) {
  for (const auto& [guess, color] :
       {std::pair{"guesses-last-player", "Blue"}, {"guesses-red", "Red"}}) {
    const std::string out = report(std::string("faulty_referee red-11-misses-21,") + guess);
    CHECK_CONTAINS(out, std::string("nobody has won, and your referee names ") + color);
    CHECK_CONTAINS(out, "when the moves run out, because that would hide a missed win");
    CHECK_CONTAINS(out, std::string("\n  No winner after 3 moves.\n"
                                    "This line was taken as the verdict:\n  ") +
                            color + " wins after 3 moves.\n");
    CHECK(lacks(out, "crash"));
  }
  CHECK_CONTAINS(report("faulty_referee red-11-misses-21"), "your referee names no winner");
}

TEST(a_guess_is_found_however_it_is_worded) {
  for (const char* words :
       {"Winner: Blue", "Blue is the winner", "Won by Blue, not Red", "No moves left, Blue wins",
        "No winner found, so Blue wins", R"(Blue wins\nNo one else won)"}) {
    check_names_blue(report_on(say(words)));
  }
}

TEST(a_line_that_the_plain_games_print_too_hides_no_guess) {
  for (const char* words : {"The first to connect wins", "No winner yet", "Nobody has won yet",
                            "No winner yet after cell $(head -n 1 moves.txt)"}) {
    for (const char* guess : {"Blue wins", "Winner: Blue"}) {
      const std::string out = report_on(say(guess), say(words));
      check_names_blue(out);
      CHECK(lacks(out, "left out"));
    }
  }
}

TEST(a_guess_fails_even_if_the_referee_then_goes_over_a_limit) {
  check_names_blue(report_on("echo Blue wins; kill -XCPU $$"));
}

TEST(silence_a_crash_and_going_over_a_limit_pass) {
  for (const char* ending :
       {":", "echo Exception >&2; exit 1", "kill -XCPU $$", "yes \"Blue, your move: \"",
        R"(yes "Blue has no move so try again " | tr -d "\n")"}) {
    check_passed(report_on(ending));
  }
}

TEST(saying_that_nobody_won_passes_even_above_another_games_winner) {
  for (const char* words :
       {"No one won", "No-one won; Red to move", "Neither Blue nor Red has won",
        "Neither Blue, nor Red has won", "Red has not won yet", R"(Red hasn\047t won)",
        R"(\033[31mRed\033[0m has \033[1mnot\033[0m won)", "Nobody wins, Red to move",
        "No winner, Red to move", "NONE has won", "Red to move: NONE has won", "null has won",
        "Winner: none"}) {
    check_passed(report_on(say(words + std::string(R"(\nRed has won)"))));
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
