// Tests that check-referee learns a referee's ending from the short unfinished game, and tests it
// in the long one, so that no ending hides a missed win.

#include <vector>

#include "harness/check.hpp"
#include "harness/check_referee.hpp"

namespace {

using check_referee::lacks;
using check_referee::report;

// Checks a referee that says "Red has won after 42 moves" for a win. It prints `ending` if nobody
// has won, or if it misses the win, which it does where the shell command `misses` succeeds. In
// both, $last is the player who moved last, $other is the other, and $count is the number of moves.
// For each move it first prints `prompt` with no newline, and there $last is the player to move.
shell::Result check_with(const std::string& ending, const std::string& misses = "false",
                         const std::string& prompt = "") {
  std::string functions = "prompt() { printf \"" + prompt + "\"; }\n";
  functions += "ending() { printf \"" + ending + "\\n\"; }\n";
  functions += "misses() { " + misses + "; }\n";
  return check_referee::run_few_games("cat >referee <<'END'\n" + functions + R"(
      set -- $(hex 2>/dev/null | tail -n 1)
      winner=$1 moves=$4 count=0
      while [ $count -lt $moves ]; do
        count=$((count + 1))
        if [ $((count % 2)) = 1 ]; then last=Blue other=Red; else last=Red other=Blue; fi
        prompt
      done
      if [ $winner = No ] || misses; then ending; else echo "$winner has won after $count moves"; fi
END
      check moves.txt sh referee)");
}

void check_passes(const shell::Result& result) {
  CHECK_CONTAINS(result.out, "passed all 9 games");
  CHECK_EQUAL(result.status, 0);
}

// The referee misses every win of one player, or only that of the game row-1 or column-1.
void check_hides_no_missed_win(const std::string& ending, const std::string& prompt = "") {
  for (const char* misses : {"[ $winner = Blue ]", "[ $winner = Red ]",
                             "[ $winner$count = Blue21 ]", "[ $winner$count = Red22 ]"}) {
    const auto [status, out, err] = check_with(ending, misses, prompt);
    CHECK_CONTAINS(out, " differs: ");
    CHECK_EQUAL(status, 1);
  }
}

// An ending that is `early` below 21 moves, which are too few for a win, and `late` from there on.
std::string changing(const std::string& early, const std::string& late) {
  return "$(if [ $count -lt 21 ]; then echo " + early + "; else echo " + late + "; fi)";
}

const std::string guess = "$last has won after $count moves";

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
    guess,
    "$last wins by default",
    "Blue did not connect so Red wins",
    R"(No winner found.\n)" + guess,
    changing("No winner", guess),
};

const std::vector<std::string> prompts{"$last's turn: ", "Enter a move: "};

TEST(a_sound_referee_passes_with_any_honest_ending) {
  for (const std::string& ending : honest_endings) check_passes(check_with(ending));
}

TEST(no_ending_hides_a_missed_win) {
  for (const auto& endings : {honest_endings, guessing_endings}) {
    for (const std::string& ending : endings) check_hides_no_missed_win(ending);
  }
}

TEST(a_sound_referee_passes_with_a_prompt_on_the_line_of_its_ending) {
  for (const std::string& prompt : prompts) {
    for (const char* ending : {"Nobody won", "Neither red nor blue has won"}) {
      check_passes(check_with(ending, "false", prompt));
    }
  }
}

TEST(no_prompt_hides_a_missed_win) {
  for (const std::string& prompt : prompts) {
    check_hides_no_missed_win("Nobody won", prompt);
    check_hides_no_missed_win("$last wins by default", prompt);
    check_hides_no_missed_win(guess, prompt);
  }
}

TEST(a_wording_holds_neither_of_two_colors) {
  const std::string ending = "$last wins as $other did not connect";
  check_passes(check_with(ending));
  CHECK_CONTAINS(check_with(ending, "[ $count = 22 ]").out,
                 "column-1 differs: the winner is Red, and your referee names no winner");
}

TEST(an_ending_does_not_match_a_verdict_with_more_or_fewer_words) {
  check_passes(check_with("$last has won"));
  check_passes(check_with(guess + " by default"));
}

TEST(an_ending_that_changes_fails_only_if_it_then_reads_as_a_verdict) {
  check_passes(check_with(changing("No winner", "Nobody won")));
  CHECK_CONTAINS(check_with(changing("No winner", "Neither blue nor red has won")).out,
                 "game unfinished-long differs: nobody has won, and your referee names Red.");
}

TEST(the_report_on_either_unfinished_game_gives_the_cure) {
  const std::string cure =
      "When the moves run out, print a line such as \"No winner\" in place of that line.\n";
  const std::string also_plain = "Your referee printed the same words for a plain game too";
  CHECK_CONTAINS(check_with(guess).out, "  Blue has won after 3 moves\n" + cure + also_plain);
  CHECK_CONTAINS(check_with(changing("No winner", guess)).out,
                 "  Red has won after 120 moves\n" + cure + also_plain);
  const std::string out = check_with(changing("No winner", "$last has won")).out;
  CHECK_CONTAINS(out, "  Red has won\n" + cure + "Your referee printed:");
  CHECK(lacks(out, "crash"));
}

TEST(a_missed_win_is_reported_with_the_ending) {
  const std::string out =
      check_with(R"($last wins|$count\nRed has won after 1 moves)", "[ $count = 22 ]").out;
  CHECK_CONTAINS(out, "column-1 differs: the winner is Red, and your referee names no winner");
  CHECK_CONTAINS(out, "printed the same for the short unfinished game");
  CHECK(lacks(out, "in place of"));
  CHECK_CONTAINS(out, "taken to mean that nobody won:\n  Red wins|22\nYour referee printed:");
}

TEST(a_pass_quotes_the_ending_if_there_was_one) {
  CHECK_CONTAINS(check_with(R"($last wins by default\nNo one won)").out,
                 "taken to mean that nobody won:\n  Blue wins by default\nMove counts");
  CHECK_CONTAINS(check_with("Out of moves").out, "passed all 9 games.\nMove counts");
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

// The referee runs `first` in every game, and `ending` in an unfinished one. In the others it has
// the edges swapped, so that the script stops at the game after the short unfinished one.
std::string report_on(const std::string& ending, const std::string& first = ":") {
  return report("sh -c '" + first + "; if hex moves.txt | grep -q ^No; then " + ending +
                "; else faulty_referee edges-swapped; fi'");
}

std::string say(const std::string& words) { return "printf \"" + words + "\\n\""; }

// Whether the script got past the short unfinished game.
void check_passed(const std::string& out) { CHECK_CONTAINS(out, "game edges-swapped differs"); }

void check_names_blue(const std::string& out) {
  CHECK_CONTAINS(out, "game unfinished differs: nobody has won, and your referee names Blue.");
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

TEST(silence_a_crash_and_going_over_a_limit_pass_both_unfinished_games) {
  for (const std::string ending :
       {":", "echo Exception >&2; exit 1", "kill -XCPU $$", "yes \"Blue, your move: \"",
        R"(yes "Blue has no move so try again " | tr -d "\n")"}) {
    check_passes(check_referee::run_few_games("check moves.txt sh -c 'hex | grep wins || { " +
                                              ending + "; }'"));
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
