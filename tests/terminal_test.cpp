// Tests what a person sees at a terminal: color and live play.

#include "harness/check.hpp"
#include "harness/shell.hpp"

namespace {

bool is_colored(const shell::Result& result) {
  return result.out.find('\x1B') != std::string::npos;
}

TEST(color_is_on_for_a_terminal_that_wants_it) {
  const std::string game = " \"$DATA\"/moves1.txt";
  CHECK(is_colored(shell::run_on_terminal("hex" + game)));
  CHECK(is_colored(shell::run_on_terminal("NO_COLOR=1 hex --color=always" + game)));
  CHECK(!is_colored(shell::run_on_terminal("NO_COLOR=1 hex" + game)));
  CHECK(!is_colored(shell::run_on_terminal("TERM=dumb hex" + game)));
  CHECK(!is_colored(shell::run_on_terminal("hex --color=never" + game)));
}

TEST(a_mistake_only_asks_again) {
  const auto [status, out, err] =
      shell::run_on_terminal("hex --size 3 --color=never", "7\n7\nx\n\n10\n1 2\n 1 \n5\n2\n3\n");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(out, "\n1 2 3\n 4 5 6\n  B 8 9\nRed's move: ");
  CHECK_CONTAINS(out, "hex: cell 7 is already taken by Blue\nRed's move: ");
  CHECK_CONTAINS(out, "from 1 to 9, not \"1 2\"");
  CHECK_CONTAINS(out, "undo or quit\nRed's move: ");
  CHECK_CONTAINS(out, "Winning chain: 7 5 3\nBlue wins after 5 moves.\n");
}

TEST(the_end_of_input_ends_the_game) {
  const auto [status, out, err] = shell::run_on_terminal("hex", "61\n\x04");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(out, " 59  60 \x1B[1;97;44m B \x1B[0m  62  63 ");
  CHECK_CONTAINS(out, "\nNo winner after 1 move.\n");
}

TEST(a_failed_read_is_not_taken_for_the_end_of_the_game) {
  const auto [status, out, err] = shell::run_on_terminal("hex 0>/dev/tty");  // for writing only
  CHECK_EQUAL(status, 1);
  CHECK_CONTAINS(out, "hex: cannot read standard input: ");
}

TEST(undo_takes_back_a_move_and_what_it_joined) {
  // Blue's 1 joins 2 to the left edge. If that union outlived the undo, Blue's 3 would win.
  const auto [status, out, err] =
      shell::run_on_terminal("hex --size 3 --color=never", "undo\n2\n9\n1\nundo\n3\nquit\n");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(out, "hex: there is no move to take back\nBlue's move: ");
  CHECK_CONTAINS(out, "\n2 9 3\n");
  CHECK_CONTAINS(out, "1 . B B\n 4 . . .\n  7 . . R\nNo winner after 3 moves.\n");
}

TEST(undo_takes_back_one_move_of_many) {
  const std::string out = shell::run_on_terminal("hex", "1\n2\n3\n4\n5\n6\n7\n8\nundo\nquit\n").out;
  CHECK_CONTAINS(out, "\n1 2 3 4 5 6 7\n");
  CHECK_CONTAINS(out, "No winner after 7 moves.");
}

TEST(the_moves_that_are_shown_for_saving_open_again) {
  // Typed in pairs, this unfinished game would look like numbered lines.
  const std::string out = shell::run_on_terminal("hex", "1\n12\n2\n13\n3\n14\nquit\n").out;
  const std::size_t start = out.find('\n', out.find("to save in a file")) + 1;
  const shell::Result again = shell::run("hex", out.substr(start, out.find('\n', start) - start));
  CHECK_CONTAINS(again.out, "No winner after 6 moves.");
  CHECK_EQUAL(again.err, "");
}

TEST(undo_and_quit_work_in_any_letter_case) {
  const std::string out = shell::run_on_terminal("hex --size 3", "7\n1\n5\nUndo\nUNDO\nQuit\n").out;
  CHECK_CONTAINS(out, "No winner after 1 move.");
  CHECK_EQUAL(out.find("hex: "), std::string::npos);
}

TEST(a_redirected_game_is_played_on_the_screen_and_the_file_gets_the_result) {
  const auto [status, out, err] =
      shell::run_on_terminal("hex --size 3 >game; echo ==; cat game", "7\n7\n1\n5\n2\n3\n");
  const std::size_t file = out.find("==\n");
  CHECK_CONTAINS(out.substr(0, file), "\x1B[1;97;44mB\x1B[0m 8 9");
  CHECK_CONTAINS(out.substr(0, file), "Red's move: ");
  CHECK_CONTAINS(out.substr(0, file), "\n7 1 5 2 3\n");
  CHECK_CONTAINS(out.substr(0, file), "Blue wins");
  CHECK_EQUAL(out.substr(file + 3), shell::run("hex --size 3", "7 1 5 2 3").out);
}

TEST(a_game_is_still_on_the_screen_when_its_messages_are_not) {
  CHECK_CONTAINS(shell::run_on_terminal("hex 2>log", "quit\n").out, "Blue's move: ");
}

}  // namespace
