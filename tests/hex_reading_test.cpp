// Tests move files as they are typed, saved and damaged.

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
  board.read_moves(in);
  std::ostringstream out;
  print_result(out, board);
  return out.str();
}

std::vector<Note> notes(const std::string& file) {
  std::istringstream in(file);
  std::vector<Note> told;
  HexBoard(3).read_moves(in, {}, [&](const Note& note) { told.push_back(note); });
  return told;
}

void check_refused(const std::vector<saved::Refused>& cases) {
  saved::check_refused(cases, "from 1 to 121", [](const std::string& file) { result(file, 11); });
}

std::string refusal(const std::string& file) {
  return check::message_of<std::runtime_error>([&] { result(file, 11); });
}

TEST(every_saved_form_gives_the_same_game) {
  CHECK_CONTAINS(result(clean), "Blue wins after 5 moves.");
  for (const std::string& form : saved::forms(clean)) {
    CHECK_EQUAL(result(form), result(clean));
    for (const Note& note : notes(form)) CHECK_CONTAINS(note.text, "as a title");
  }
  for (const char* form :
       {"7 1 5 2 3", "7,1,5\n2,3,", "7;1;5;2;3", "[7, 1, 5, 2, 3]", "\"7\",'1' 5 2 3",
        "7.0 1.00 05.0 2 3.0", "07 001 5 2 0000000000000000000003",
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
  board.read_moves(in, [&](const TakenCell& taken) {
    flags +=
        std::to_string(taken.line) + ':' + std::to_string(taken.cell) + name(taken.owner) + ' ';
  });
  CHECK_EQUAL(flags, "2:4Blue 5:1Red ");
  CHECK(board.winner() == Player::blue);
  CHECK_EQUAL(board.move_count(), 5);
}

TEST(no_word_after_the_win_is_played_or_judged) {
  for (const std::string& rest : {"9"s, "7"s, "Blue won!"s, "\0\1"s, std::string(2'000'000, '9')}) {
    CHECK_EQUAL(result(clean + rest), result(clean));
    const std::vector<Note> told = notes(clean + rest);
    CHECK_EQUAL(told.size(), 1U);
    CHECK_EQUAL(told[0].line, 6);
    CHECK_CONTAINS(told[0].text, "already won");
  }
}

TEST(a_title_and_a_move_after_the_win_each_get_their_note) {
  const std::vector<Note> told = notes("My game\n7 1 5 2 3 9");
  CHECK_EQUAL(told.size(), 2U);
  CHECK_EQUAL(told[0].line, 1);
  CHECK_CONTAINS(told[0].text, "skipped \"My game\" as a title");
  CHECK_EQUAL(told[1].line, 2);
  CHECK_CONTAINS(told[1].text, "already won");
}

TEST(a_tab_is_a_blank_in_a_title_and_in_a_comment) {
  CHECK_CONTAINS(refusal("Round\t2\n61"), "put a # before it");
  CHECK_EQUAL(result("7 1\n#N/A\tmeans no move\n5 2 3"), result(clean));
}

TEST(a_spreadsheets_error_value_is_no_comment) {
  for (const std::string value :
       {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#WERT!"}) {
    check_refused({{value + "\n61", 1, value, "error value"},
                   {"61,50\n" + value + ",51", 2, value, "error value"},
                   {"61;50\r\n62;\"" + value + "\"\r\n", 2, value, "error value"},
                   {"61 50\n" + value + " 51", 2, value, "error value"}});
    CHECK_EQUAL(result(clean + value), result(clean));
    CHECK(notes(clean + value).empty());
  }
  check_refused({{"61\n#\xC2\xA1REF!", 2, "#?REF!", "error value"}});
  for (const std::string comment : {"#moves", "#NAME\xC3\xA9", "#TODO!", "#NAMES", "# N/A",
                                    "#N/A means no move", "# was #REF!", "#####"}) {
    CHECK_EQUAL(result("7 1\n" + comment + "\n5 2 3"), result(clean));
  }
}

TEST(text_that_is_no_cell_is_named_with_its_line) {
  for (const std::string text :
       {"0", "0.0", "4x", "1O", "a1", "-5", "36.", "36.5", "36.01", ".0", "3.0.0", "swap"}) {
    check_refused({{"61\n" + text + "\n5\n", 2, text, "not a cell;"}});
  }
}

TEST(every_refusal_gives_its_line_its_text_and_its_cause) {
  check_refused({
      {"Played: 61 50", 1, "Played: 61 50", "not a cell"},
      {"(;B[ff];W[dg])\n5", 1, "(;B[ff];W[dg])", "not a cell"},
      {"One title\nAnother\n5", 2, "Another", "not a cell"},
      {"\nfive\n", 2, "five", "no moves"},
      {"5\n6\0"s, 2, R"(6\x00)", "binary"},
      {"5\n# \x1A\n6", 2, R"(# \x1A)", "binary"},
      {saved::utf16("5\n6") + '\n', 2, R"(6\x00)", "binary"},
      {"5\n" + saved::utf16("6"), 2, R"(??6\x00)", "binary"},
      {"5 \x1B[J", 1, R"(\x1B)", "not a cell"},
      {std::string(41, '1'), 1, std::string(40, '1') + "...", "not a cell"},
  });
  CHECK_CONTAINS(refusal(""), "no moves");
  CHECK_CONTAINS(refusal("# 5\n\n[]"), "no moves");
}

TEST(no_other_character_passes_for_a_digit_or_a_space) {
  for (const char* bytes :
       {"\xE0\x80\xB6", "\xE2\xA0", "\xE0\x82\xA0", "\xF2\x80\x87", "\xC3\xA0", "\xC2\x9B"}) {
    check_refused({{"4 5"s + bytes + " 6", 1, "5?", "not a cell"}});
  }
  for (const char* unit : {"\x31\x04", "\x20\x04", "\xA0\x04", "\xC2\xA0"}) {
    const std::string file = saved::utf16("5") + unit;
    check_refused(
        {{file, 1, "5?", "not a cell"}, {saved::big_endian(file), 1, "5?", "not a cell"}});
  }
}

TEST(the_hint_to_give_a_size_is_given_where_it_cures) {
  CHECK_CONTAINS(refusal("5\n122"), "--size");
  CHECK_CONTAINS(refusal("1000000"), "--size");
  CHECK_CONTAINS(result("1000000", 1000), "after 1 move");
  for (const char* file : {"0", "1000001", "4294967299"}) {
    CHECK_CONTAINS(refusal(file), "not a cell;");
  }
}

TEST(the_hint_to_add_a_hash_is_given_where_it_cures) {
  for (const std::string heading : {"Field1", "Round 2", "Player 1,Player 2", "Column1,Column2"}) {
    const std::string file = heading + "\n7 1 5 2 3";
    CHECK_CONTAINS(refusal(file), "#");
    CHECK_EQUAL(result('#' + file), result(clean));
  }
  check_refused({{"Final\nSecond game\n61", 2, "Second game", "#"}});
  for (const char* file : {"Moves: 61 50\n62 51", "Moves 61 50\n62", "Moves:61,50\n62",
                           "Blue 61\nRed 50", "b f6 w c3", "f6\n50", "NaN, 50\n62,51", "6l 50\n62",
                           "1OO\n50", "61\nGame 2\n50", "Game 1\n\x01", "Go 1\n50"}) {
    CHECK_CONTAINS(refusal(file), "a move is");
    CHECK_EQUAL(refusal(file).find('#'), std::string::npos);
  }
}

TEST(only_taken_cells_in_a_row_count_towards_their_limit) {
  std::string retries;
  for (int i = 0; i < 10'000; ++i) retries += " 7";
  CHECK_EQUAL(result("7" + retries + " 1" + retries + " 5 2 3"), result(clean));
  CHECK_CONTAINS(refusal("7 7" + retries), "over 10000 taken cells in a row");
}

TEST(a_word_a_title_or_a_gap_may_have_a_million_characters_and_no_more) {
  const auto files = [](std::size_t length) {
    return std::vector{std::string(length - 1, '0') + clean,
                       std::string(length, 't') + '\n' + clean, std::string(length, ' ') + clean,
                       "7" + std::string(length - 1, '#') + "\n1 5 2 3"};
  };
  for (const std::string& file : files(1'000'000)) CHECK_EQUAL(result(file), result(clean));
  for (const std::string& file : files(1'000'001)) {
    CHECK_CONTAINS(refusal(file), "over 1000000 characters");
  }
}

TEST(a_title_may_have_a_million_characters_after_its_first_word) {
  const std::string title = std::string(1'000'000, 't') + ' ' + std::string(999'999, 't');
  CHECK_EQUAL(result(title + '\n' + clean), result(clean));
  CHECK_CONTAINS(refusal(title + "t\n" + clean), "over 1000000 characters");
}

TEST(the_limit_counts_characters_and_not_bytes) {
  const std::string comment = saved::replaced(std::string(600'000, 'e'), 'e', "\xC3\xA9");
  CHECK_EQUAL(result('#' + comment + '\n' + clean), result(clean));
}

TEST(a_whole_large_game_fits_on_one_line) {
  std::string file;
  for (int cell = 1; cell <= 500 * 500; ++cell) file += std::to_string(cell) + ", ";
  CHECK_CONTAINS(result(file, 500), "Red wins after 249502 moves.");
}

TEST(a_damaged_file_gives_a_result_or_a_clear_error) {
  saved::check_damaged_forms(
      clean, [](const std::string& file) { CHECK_CONTAINS(result(file), " after "); });
}

}  // namespace
