// Tests that check-referee learns a referee's endings from the short unfinished games, and tests
// them in the long ones, so that no ending hides a missed win.

#include <vector>

#include "check_referee.hpp"
#include "harness/check.hpp"

namespace {

using check_referee::lacks;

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
  CHECK_CONTAINS(result.out, "passed all 11 games");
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

// An ending that depends on whose turn it is.
std::string by_turn(const std::string& blue_to_move, const std::string& red_to_move) {
  return "$(if [ $last = Red ]; then echo \"" + blue_to_move + "\"; else echo \"" + red_to_move +
         "\"; fi)";
}

const std::string guess = "$last has won after $count moves";

// This reads as a verdict for Red, unless the script has learned it as an ending.
const std::string needs_learning = "No player has won, Red or Blue";

const std::vector<std::string> honest_endings{
    "",
    "No winner after $count moves",
    needs_learning,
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
    for (const std::string& ending : {std::string("No player won"), needs_learning}) {
      check_passes(check_with(ending, "false", prompt));
    }
  }
}

TEST(no_prompt_hides_a_missed_win) {
  for (const std::string& prompt : prompts) {
    check_hides_no_missed_win("No player won", prompt);
    check_hides_no_missed_win("$last wins by default", prompt);
    check_hides_no_missed_win(guess, prompt);
  }
}

void check_passes_and_hides_no_missed_win(const std::string& ending) {
  check_passes(check_with(ending));
  check_hides_no_missed_win(ending);
}

TEST(each_player_may_have_their_own_prompt_on_the_line_of_the_ending) {
  check_passes_and_hides_no_missed_win(by_turn("Blue (X)> ", "Red (O)> ") + "No player won.");
}

TEST(a_referee_that_reads_moves_in_pairs_may_crash_on_only_one_turn) {
  check_passes_and_hides_no_missed_win(by_turn(needs_learning, "EOFError"));
}

TEST(a_traceback_may_show_a_different_line_on_each_turn) {
  check_passes_and_hides_no_missed_win(
      R"(Traceback:\n    )" +
      by_turn("blue_won = move('B', input())", "red_won = move('R', input())") + R"(\nEOFError)");
}

TEST(a_guess_on_only_one_turn_hides_no_missed_win) {
  // The wording has "rd" in a game of 3 moves, and "th" in the longer ones.
  const std::string ending =
      by_turn("EOFError", "Blue wins by default on the " + changing("3rd", "${count}th") + " move");
  CHECK_CONTAINS(check_with(ending, "[ $winner$count = Blue21 ] && grep -qx 100 moves.txt").out,
                 "game unfinished-119 differs: nobody has won, and your referee names Blue.");
}

TEST(a_guess_on_only_blues_turn_fails_too) {
  CHECK_CONTAINS(check_with(by_turn(guess, "No winner")).out, "game unfinished-4 differs");
  CHECK_CONTAINS(check_with(changing("No winner", "\"" + by_turn(guess, "") + "\"")).out,
                 "game unfinished-120 differs");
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
  CHECK_CONTAINS(check_with(changing("No winner", needs_learning)).out,
                 "game unfinished-119 differs: nobody has won, and your referee names Red.");
}

TEST(the_report_on_a_short_or_long_unfinished_game_gives_the_cure) {
  const std::string cure =
      "When the moves run out, print a line such as \"No winner\" in place of that line.\n";
  const std::string also_plain = "Your referee printed the same words for a plain game too";
  CHECK_CONTAINS(check_with(guess).out, "  Blue has won after 3 moves\n" + cure + also_plain);
  CHECK_CONTAINS(check_with(changing("No winner", guess)).out,
                 "  Blue has won after 119 moves\n" + cure + also_plain);
  const std::string out = check_with(changing("No winner", "$last has won")).out;
  CHECK_CONTAINS(out, "  Blue has won\n" + cure + "Your referee printed:");
  CHECK(lacks(out, "crash"));
}

TEST(a_missed_win_is_reported_with_the_ending) {
  const std::string out =
      check_with(R"($last wins|$count\nRed has won after 1 moves)", "[ $count = 22 ]").out;
  CHECK_CONTAINS(out, "column-1 differs: the winner is Red, and your referee names no winner");
  CHECK_CONTAINS(out, "printed the same for a short unfinished game");
  CHECK(lacks(out, "in place of"));
  CHECK_CONTAINS(out, "taken to mean that nobody won:\n  Red wins|22\nIf your referee played");
}

TEST(a_pass_quotes_one_ending_of_each_wording) {
  CHECK_CONTAINS(check_with(by_turn("No one won", "Nobody won")).out,
                 "taken to mean that nobody won:\n  Nobody won\n  No one won\nMove counts");
  CHECK_CONTAINS(check_with(R"($last wins by default\nNo one won)").out,
                 "taken to mean that nobody won:\n  Blue wins by default\nMove counts");
  CHECK_CONTAINS(check_with("Out of moves").out, "passed all 11 games.\nMove counts");
}

TEST(a_denial_is_learned_as_an_ending_and_then_decides_a_game) {
  const std::string ending = R"($last has not won\n$other has won after $count moves)";
  CHECK_CONTAINS(check_with(ending).out,
                 "taken to mean that nobody won:\n  Blue has not won\nMove counts");
  check_hides_no_missed_win(ending);
}

TEST(a_referee_may_stop_at_a_taken_cell_with_its_ending) {
  CHECK_CONTAINS(check_with(needs_learning, "! hex moves.txt >/dev/null 2>&1").out,
                 "games with a taken cell: taken-overwritten taken-recolored.");
}

TEST(an_ending_below_the_verdict_does_not_take_it_back) {
  // This referee takes the moves after a win for a new game, which nobody wins.
  const char* const referee =
      R"(sh -c 'hex 2>notes; if grep -q "already won" notes; then echo 61 50 | hex; fi')";
  CHECK_CONTAINS(check_referee::run_few_games(std::string("check moves.txt ") + referee).out,
                 "passed all");
}

// The referee's ending is "No winner". It prints `lines` in the game column-1, which Red wins.
void check_names(const std::string& named, const std::string& lines) {
  const std::string ending = changing("No winner", '"' + lines + '"');
  CHECK_CONTAINS(check_with(ending, "[ $count = 22 ]").out,
                 "column-1 differs: the winner is Red, and your referee names " + named + ".");
}

TEST(the_first_ending_or_verdict_decides_but_a_verdict_with_winner_comes_last) {
  check_names("no winner", R"(No winner\nBlue wins after 3 moves.)");
  check_names("Blue", R"(Blue wins after 3 moves.\nNo winner)");
  check_names("no winner", R"(Winner: Blue\nNo winner)");
  check_names("Blue", R"(Winner: Red\nBlue wins after 3 moves.)");
  check_names("Blue", R"(Winner: Blue\nWinner: Red)");
}

TEST(an_ending_may_be_longer_than_a_command_line) {
  // Linux allows 128 kB in one argument.
  const shell::Result result = check_referee::run_few_games(
      R"(check moves.txt sh -c 'hex | grep wins || yes "No winner. " | head -n 15000 | tr -d "\n"')");
  check_passes(result);
  CHECK_CONTAINS(result.out, "taken to mean that nobody won:\n  No winner. No winner.");
}

TEST(silence_a_crash_and_going_over_a_limit_pass_the_unfinished_games) {
  for (const std::string ending :
       {":", "echo Exception >&2; exit 1", "kill -XCPU $$", "yes \"Blue, your move: \"",
        R"(yes "Blue has no move so try again " | tr -d "\n")"}) {
    check_passes(check_referee::run_few_games("check moves.txt sh -c 'hex | grep wins || { " +
                                              ending + "; }'"));
  }
}

}  // namespace
