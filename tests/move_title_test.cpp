// Tests which titles above the moves are skipped, and which are refused for putting Red first.

#include "harness/check.hpp"
#include "harness/saved_files.hpp"
#include "mazehex/hex_board.hpp"

namespace {

using namespace mazehex;

// On a board of size 2, each of these is won by the player who moves second.
constexpr const char* in_columns = "1,2\n4,3\n";
const std::vector<std::string> not_in_columns{"1\n2\n4\n3\n", "1,2,4,3\n"};

constexpr const char* red_first =
    "puts Red first, but Blue moves first (if this line names the columns, put Blue's column "
    "before Red's; if not, remove it)";

std::optional<Player> winner(const std::string& file, const OnNote& on_note = {}) {
  std::istringstream in(file);
  HexBoard board(2);
  board.read_moves(in, {}, on_note);
  return board.winner();
}

void check_skipped(const std::string& title, const std::string& moves) {
  std::string notes;
  const auto add = [&](const Note& note) { notes += std::to_string(note.line) + ": " + note.text; };
  CHECK(winner('\n' + title + '\n' + moves, add) == Player::red);
  CHECK_EQUAL(notes, "2: skipped \"" + title + "\" as a title; Blue moves first");
}

// The refusal must come alone, without a note that calls the header a title.
void check_red_first(const std::string& file, int line, const std::string& header) {
  int notes = 0;
  saved::check_refused({{file, line, header, red_first}}, "from 1 to 4",
                       [&](const auto& text) { winner(text, [&](const Note&) { ++notes; }); });
  CHECK_EQUAL(notes, 0);
}

TEST(a_title_that_does_not_put_reds_field_first_is_skipped) {
  for (const char* title :
       {"II", "Red", "Blue,Red", R"(Blue";"Red)", "Blue,Red,Blue", "Red vs Blue", "Red-Blue",
        "Red Blue game", "Red vs Blue, final", "Final, Red vs Blue", "Final  Red vs Blue",
        "RedBlue", "RedBlue, final", "BlueMove,RedMove", "Fred (Blue),Ann (Red)"}) {
    check_skipped(title, in_columns);
  }
  CHECK(winner(std::string("Red # ,Blue\n") + in_columns) == Player::red);
}

TEST(a_color_inside_a_word_does_not_count_beside_one_that_is_a_word) {
  for (const char* title :
       {"Redo of game two, Blue wins", "Fred,Blue", "Reds,Blue", "Red,Blues", "Red,Skyblue"}) {
    check_skipped(title, in_columns);
  }
}

TEST(reds_column_first_is_refused_under_any_header_and_below_any_title) {
  for (const std::string header :
       {"Red,Blue", "Red moves,Blue moves", "Red,Blue,Notes", "Red,Blue,Red", "Turn;RED;blue",
        "Red moves\tBlue moves\tNotes", "Turn  Red  Blue", "Turn   Red   Blue",
        "Red moves  Blue moves  Notes, if any", "RedMove,BlueMove,Notes", "turn,red_cell,blue_cell",
        "Turn,Reds,Blues", "Fred (Red),Blues (Blue)", "Player 1 (Red),Player 2 (Blue)"}) {
    const std::string quoted = saved::replaced(header, '\t', " ");
    const std::string file = header + ",\n" + in_columns;
    check_red_first(file, 1, quoted);
    check_red_first(saved::utf16(file), 1, quoted);
    check_red_first("Game A\n" + file, 2, quoted);
  }
}

TEST(a_title_is_a_header_only_above_columns) {
  for (const std::string title : {"Red: home, Blue: away", "RedHome,BlueAway"}) {
    for (const std::string& moves : not_in_columns) check_skipped(title, moves);
    for (const char* moves : {"1,2\n4", "1\n2\n4 3"}) {
      check_red_first(title + '\n' + moves, 1, title);
    }
  }
}

TEST(a_title_of_just_the_two_colors_is_refused_above_any_moves) {
  for (const std::string& moves : not_in_columns) {
    check_red_first("Red Blue\n" + moves, 1, "Red Blue");
    check_red_first("\n,RED\tblue, # who\r\n" + moves, 2, "RED blue");
    check_red_first("\"red\" ; \"Blue\"\n" + moves, 1, R"(red" ; "Blue)");
  }
  check_red_first(std::string("\"Red\" \"Blue\"\n") + in_columns, 1, R"(Red" "Blue)");
  check_red_first(std::string("'red' 'blue'\n") + in_columns, 1, "red' 'blue");
}

TEST(a_title_whose_halves_differ_only_in_color_is_refused_above_any_moves) {
  for (const std::string header :
       {"RedMove BlueMove", "Red move Blue move", "Red moves,Blue moves", "RED MOVE;blueMove",
        "Move.Red Move.Blue", "entered_red entered_blue", "Red (red) Blue (blue)",
        "Red: human, Blue: human"}) {
    for (const char* moves : {"1 2\n4 3\n", "1\n2\n4\n3\n", "1,2,4,3\n", "1,\n,2\n3,\n"}) {
      check_red_first(header + '\n' + moves, 1, header);
    }
  }
  check_red_first("\"red_move\" \"blue_move\"\n1 2\n4 3\n", 1, R"(red_move" "blue_move)");
}

TEST(a_title_is_skipped_if_its_halves_differ_in_more_or_have_blue_first) {
  for (const char* title :
       {R"(blue_move" "red_move)", "Red and Blue moves", "Red beats Blue", "Red move Blue moves",
        "Red moves Blue move", "Red Red", "Blue Blue", "Red Blue Red Blue"}) {
    check_skipped(title, "1 2\n4 3\n");
  }
}

TEST(a_note_shows_a_tab_as_a_space_and_a_character_beyond_ascii_as_a_question_mark) {
  std::string notes;
  winner("Caf\xC3\xA9\tgame\n1 2 4 3", [&](const Note& note) { notes += note.text; });
  CHECK_CONTAINS(notes, "skipped \"Caf? game\" as a title");
}

// The cures for those two would take the header away, and leave Red's column first.
TEST(a_header_is_judged_before_line_numbers_and_missing_moves) {
  check_red_first("Turn,Red,Blue\n1,1,2\n2,4,4\n3,3", 1, "Turn,Red,Blue");
  check_red_first("Red moves,Blue moves\n,1\n2,4\n3", 1, "Red moves,Blue moves");
}

}  // namespace
