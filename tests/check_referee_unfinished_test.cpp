// Tests that check-referee learns a referee's ending from the unfinished game, so that no ending
// hides a missed win.

#include <vector>

#include "harness/check.hpp"
#include "harness/check_referee.hpp"

namespace {

using check_referee::lacks;
using check_referee::report;

// Checks a referee that says "Red has won after 42 moves" for a win. It prints `ending` if nobody
// has won, or if it misses the win, which it does where the shell command `misses` succeeds. In
// both, $last is the player who moved last, and $count is the number of moves.
shell::Result check_with(const std::string& ending, const std::string& misses = "false") {
  return check_referee::run_few_games(R"(cat >referee <<'END'
      set -- $(hex 2>/dev/null | tail -n 1)
      winner=$1 count=$4 last=Red
      [ $((count % 2)) = 0 ] || last=Blue
      if [ $winner = No ] || )" + misses +
                                      "; then printf \"" + ending + R"(\n"
      else echo "$winner has won after $count moves"; fi
END
      check moves.txt sh referee)");
}

const std::vector<std::string> honest_endings{
    "",
    "No winner after $count moves",
    "Neither red nor blue has won",
    "Neither player (Red or Blue) has won",
    "The moves ran out before Blue or Red won",
    R"(Traceback:\n    won = play(RED, int(input()))\nEOFError)",
    R"(NONE has won\nA random game:\nRed has won after 99 moves)",
};

const std::vector<std::string> guessing_endings{
    "$last has won after $count moves",
    "$last wins by default",
    "Blue did not connect so Red wins",
    R"(No winner found.\n$last has won after $count moves)",
};

TEST(a_sound_referee_passes_with_any_honest_ending) {
  for (const std::string& ending : honest_endings) {
    const auto [status, out, err] = check_with(ending);
    CHECK_CONTAINS(out, "passed all 8 games");
    CHECK_EQUAL(status, 0);
  }
}

TEST(no_ending_hides_a_missed_win) {
  for (const auto& endings : {honest_endings, guessing_endings}) {
    for (const std::string& ending : endings) {
      // It misses every win of one player, or only that of the game row-1 or column-1.
      for (const char* misses : {"[ $winner = Blue ]", "[ $winner = Red ]",
                                 "[ $winner$count = Blue21 ]", "[ $winner$count = Red22 ]"}) {
        const auto [status, out, err] = check_with(ending, misses);
        CHECK_CONTAINS(out, " differs: ");
        CHECK_EQUAL(status, 1);
      }
    }
  }
}

TEST(a_missed_win_is_reported_with_the_ending) {
  const std::string out =
      check_with(R"($last wins|$count\nRed has won after 1 moves)", "[ $count = 22 ]").out;
  CHECK_CONTAINS(out, "column-1 differs: the winner is Red, and your referee names no winner");
  CHECK_CONTAINS(out, "printed the same for the unfinished game");
  CHECK_CONTAINS(out, "taken to mean that nobody won:\n  Red wins|22\nYour referee printed:");
}

TEST(a_pass_quotes_the_ending_if_there_was_one) {
  CHECK_CONTAINS(check_with(R"($last wins by default\nNo one won)").out,
                 "taken to mean that nobody won:\n  Blue wins by default\nMove counts");
  CHECK_CONTAINS(check_with("Out of moves").out, "passed all 8 games.\nMove counts");
}

TEST(a_referee_may_stop_at_a_taken_cell_with_its_ending) {
  CHECK_CONTAINS(check_with("Neither red nor blue has won", "! hex moves.txt >/dev/null 2>&1").out,
                 "games with a taken cell: taken-overwritten taken-recolored.");
}

TEST(an_ending_below_the_verdict_does_not_take_it_back) {
  // This referee takes the moves after a win for a new game, which nobody wins.
  const char* const referee =
      R"(sh -c 'hex 2>notes; if grep -q "already won" notes; then echo 61 50 | hex; fi')";
  CHECK_CONTAINS(check_referee::run_few_games(std::string("check moves.txt ") + referee).out,
                 "passed all");
}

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

TEST(silence_a_crash_and_going_over_a_limit_pass) {
  for (const char* ending :
       {":", "echo Exception >&2; exit 1", "kill -XCPU $$", "yes \"Blue, your move: \"",
        R"(yes "Blue has no move so try again " | tr -d "\n")"}) {
    check_passed(report_on(ending));
  }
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
