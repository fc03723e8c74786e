// Tests move files as they are typed, saved and damaged.

#include <fstream>

#include "harness/check.hpp"
#include "harness/saved_files.hpp"
#include "mazehex/hex_drawing.hpp"

namespace {

using namespace mazehex;
using namespace std::string_literals;

constexpr const char* clean = "7\n1\n5\n2\n3\n";

std::string result(const std::string& file, int size = 3) {
  std::istringstream in(file);
  HexBoard board(size);
  const Unplayed unplayed = board.read_moves(in);
  std::ostringstream out;
  print_result(out, board);
  if (unplayed.line_after_win) out << "more on line " << *unplayed.line_after_win;
  return out.str();
}

TEST(every_saved_form_gives_the_same_game) {
  CHECK_CONTAINS(result(clean), "Blue wins after 5 moves.");
  for (const std::string& form : saved::forms(clean)) CHECK_EQUAL(result(form), result(clean));
  for (const char* form :
       {"7 1 5 2 3", "7,1,5\n2,3,", "7;1;5;2;3", "[7, 1, 5, 2, 3]", "\"7\",'1' 5 2 3",
        "\u201C7\u201D 1 5 2 3", "07 001 5 2 0000000000000000000003",
        "Final, second game # 2\n7 1 5 2 3", "\"move\"\n7 1 5 2 3"}) {
    CHECK_EQUAL(result(form), result(clean));
  }
}

TEST(lines_are_counted_alike_in_every_form) {
  for (const char* line_end : {"\n", "\r\n", "\r"}) {
    const std::string file = saved::replaced("title\n\n# note\n7 1\n4x\n", '\n', line_end);
    CHECK_THROWS(std::runtime_error, result(file), "line 5: \"4x\"");
    CHECK_THROWS(std::runtime_error, result(saved::utf16(file)), "line 5: \"4x\"");
  }
}

TEST(a_taken_cell_is_flagged_and_the_same_player_moves_again) {
  std::istringstream in("4\n4\n1\n\n1 5 2 6");
  HexBoard board(3);
  std::string flags;
  const Unplayed unplayed = board.read_moves(in, [&](const TakenCell& taken) {
    flags +=
        std::to_string(taken.line) + ':' + std::to_string(taken.cell) + name(taken.owner) + ' ';
  });
  CHECK_EQUAL(flags, "2:4Blue 5:1Red ");
  CHECK_EQUAL(unplayed.taken_cells, 2);
  CHECK(board.winner() == Player::blue);
  CHECK_EQUAL(board.move_count(), 5);
}

TEST(nothing_after_the_win_is_played_or_judged) {
  for (const std::string& rest : {"9"s, "7"s, "Blue won!"s, "\0\1"s, std::string(2'000'000, '9')}) {
    CHECK_EQUAL(result(clean + rest), result(clean) + "more on line 6");
  }
}

TEST(text_that_is_no_cell_is_named_with_its_line) {
  for (const std::string text : {"0", "122", "4x", "a1", "-5", "3.5", "4294967299", "swap"}) {
    CHECK_THROWS(std::runtime_error, result("61\n" + text + "\n5\n", 11),
                 "line 2: \"" + text + "\" is not a cell; expected a whole number from 1 to 121");
  }
}

TEST(common_mistakes_get_their_cause) {
  for (const auto& [file, cause] : {
           std::pair{"1. 61\n2. 50"s, "line 1: \"1.\" is not a cell (leave out move numbers)"},
           {"5\n1O", "line 2: \"1O\" is not a cell (it has the letter O for a zero)"},
           {"(;FF[4]GM[11]SZ[11];B[f6];W[d7])", "an SGF record"},
           {"(;B[ff];W[dg])", "an SGF record"},
           {"Game 1\n5", "line 1: \"Game 1\" is not a cell (a title with a digit needs a #"},
           {"One title\nAnother\n5", "line 2: \"Another\" is not a cell"},
           {"", "there are no moves"},
           {"# 5\n\n[]", "there are no moves"},
           {"\nfive\n", "line 2: there are no moves, only the title \"five\""},
           {"5\n\0"s, R"(line 2: "\x00" is binary data)"},
           {saved::utf16("5\n6") + '\n', "line 2: the input ends in half a UTF-16 character"},
           {"5 \xE0\x80\xB6", R"("\uFFFD" is not a cell)"},
           {"5 \x1B\xC2\x9B"
            "2J",
            R"("\x1B\x9B2J" is not a cell)"},
           {std::string(99, '1'), "\"111111111111111111111111...\" is not a cell"},
       }) {
    const std::string& text = file;  // a lambda cannot capture a binding
    CHECK_THROWS(std::runtime_error, result(text, 11), cause);
  }
}

TEST(a_whole_large_game_fits_on_one_line) {
  std::string file;
  for (int cell = 1; cell <= 500 * 500; ++cell) file += std::to_string(cell) + ", ";
  CHECK_CONTAINS(result(file, 500), "Red wins after 249502 moves.");
}

TEST(a_stream_that_failed_is_not_taken_for_an_empty_one) {
  std::ifstream missing("");
  CHECK_THROWS(std::runtime_error, HexBoard().read_moves(missing), "cannot read");
}

TEST(a_damaged_file_gives_a_result_or_a_clear_error) {
  saved::check_damaged_forms(
      clean, [](const std::string& file) { CHECK_CONTAINS(result(file), " after "); });
}

}  // namespace
