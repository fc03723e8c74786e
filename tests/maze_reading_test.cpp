// Tests maze files as they are typed, saved and damaged.

#include "harness/check.hpp"
#include "harness/sample_mazes.hpp"
#include "harness/saved_files.hpp"
#include "mazehex/maze_analysis.hpp"

namespace {

using namespace std::string_literals;

constexpr const char* clean = "A9D\nC03\n76A\n";

std::string reread(const std::string& file) { return check::printed(read_maze(file)); }

std::string notes(const std::string& file) {
  std::istringstream in(file);
  std::string told;
  mazehex::Maze::read(
      in, [&](const mazehex::Note& note) { told += std::to_string(note.line) + ": " + note.text; });
  return told;
}

TEST(every_saved_form_gives_the_same_maze) {
  for (const std::string& form : saved::forms(clean)) CHECK_EQUAL(reread(form), clean);
  for (const char* form :
       {"a9d\nc03\n76a", "A 9 D\nC\t0 3\n7 6 A", "A,9,D,\nC, 0, 3\n7,6,A\n,,\n",
        ";;\nA;9;D\nC;0;3\n7;6;A\n;;", "\"A9D\"\n\"C03\"\n\"76A\"", "'A','9','D'\n'C',0,3\n7,6,'A'",
        "\"A9D\"\nC03\n76A", "A9D\n#N/A\nC03\n76A"}) {
    CHECK_EQUAL(reread(form), clean);
    CHECK_EQUAL(notes(form), "");
  }
}

TEST(a_title_or_a_size_above_a_complete_square_is_skipped_with_a_note) {
  for (const std::string title :
       {"3", "15", "3 3", "3x3", "n=3", "Maze 1: the first", "Face", "\"Bad\"", ";Ada"}) {
    CHECK_EQUAL(reread(title + '\n' + clean), clean);
    CHECK_CONTAINS(notes('\n' + title + '\n' + clean), "2: skipped \"" + title + '"');
  }
  CHECK_EQUAL(reread("2026\nA9\nE2"), "A9\nE2\n");
  for (const std::string title : {"Tiny", "1 1", "1x1", "'Face'"}) {
    CHECK_EQUAL(reread(title + "\nA"), "A\n");
  }
}

TEST(a_title_is_quoted_without_the_blanks_before_it) {
  CHECK_CONTAINS(notes("\tMy maze\n"s + clean), "skipped \"My maze\"");
}

TEST(a_note_shows_a_tab_as_a_space_and_a_character_beyond_ascii_as_a_question_mark) {
  CHECK_CONTAINS(notes("Caf\xC3\xA9\tmaze\n"s + clean), "skipped \"Caf? maze\"");
}

TEST(a_maze_that_is_cut_off_anywhere_is_refused) {
  const std::string whole = "A89DD\nD7401\n5E177\n694AB\nE22AA";
  for (std::size_t length = 2; length < whole.size(); ++length) {
    const std::string part = whole.substr(0, length);
    const auto last_line = 1 + std::count(part.begin(), part.end() - 1, '\n');
    CHECK_THROWS(std::runtime_error, reread(part), "line " + std::to_string(last_line) + ": ");
    CHECK_THROWS(std::runtime_error, reread("5\n" + part), "square");
    CHECK_THROWS(std::runtime_error, reread("Maze\n" + part), "square");
  }
}

TEST(the_row_that_differs_from_the_rest_gets_the_blame) {
  for (const std::string title : {"", "4\n", "4 4\n", "Maze\n", "My best maze\n"}) {
    for (const std::string wrong : {"A", "AB", "ABC", "ABCDE", "ABOD"}) {
      for (int place = 0; place < 4; ++place) {
        std::string file = title;
        for (int row = 0; row < 4; ++row) file += (row == place ? wrong : "FFFF") + '\n';
        CHECK_THROWS(std::runtime_error, reread(file),
                     "line " + std::to_string(place + (title.empty() ? 1 : 2)) + ": ");
      }
    }
  }
}

TEST(all_digits_and_the_smallest_sizes_are_read) {
  CHECK_EQUAL(reread("0123\n4567\n89ab\ncdef"), "0123\n4567\n89AB\nCDEF\n");
  CHECK_EQUAL(reread("A9\nE2"), "A9\nE2\n");
  CHECK_EQUAL(reread("A"), "A\n");
}

TEST(every_refusal_gives_its_line_its_text_and_its_cause) {
  saved::check_refused(
      {
          {"A9\nC03\n76A", 1, "A9", "2 digits, not 3"},
          {"A9D\nC0\n76A", 2, "C0", "2 digits, not 3"},
          {"A9D\nC03\n\n76AA", 4, "76AA", "4 digits, not 3"},
          {"89CBD\n540101\n757C1\nE1E17\nE2B6A", 2, "540101", "6 digits, not 5"},
          {"8.90E+10\n54A3\n74A9\nE2B6", 1, "8.90E+10", "\".\" in column 2"},
          {"A9D\nC03\n", 2, "C03", "2 rows, not 3"},
          {"Maze\nA9D\n", 2, "A9D", "1 row, not 3"},
          {"3\nA9D\nC03\n", 1, "3", "or a title above a maze that has 2 rows, not 3"},
          {"My maze\nA89\nC15", 1, "My maze", "either a damaged row that has \"M\" in column 1"},
          {"My maze\nA89\nC15", 1, "My maze", "or a title above a maze that has 2 rows, not 3"},
          {"Enter n: A9D\nC03\n76A", 1, "Enter n: A9D", "\"n\" in column 2"},
          {"1\tA9D\n2\tC03\n3\t76A", 3, "3 76A", "3 rows, not 4"},
          {clean + "76A"s, 4, "76A", "complete"},
          {clean + "Done."s, 4, "Done.", "complete"},
          {"Title\n"s + clean + "FFFF\nFFFF", 5, "FFFF", "complete"},
          {"A9D\nCO3\n76A", 2, "CO3", "\"O\" in column 2"},
          {"A9D\nC03\n7,6,G", 3, "7,6,G", "\"G\" in column 3"},
          {"A9D\nC03\n76\xC5\x81", 3, "76?", "column 3"},
          {"A89\nC\303\2515\n776", 2, "C?5", "\"?\" in column 2"},
          {"A9D\n\x1B[m\n76A", 2, R"(\x1B[m)", "column 1"},
          {"Title\nSubtitle\n"s + clean, 2, "Subtitle", "column 1"},
          {"Title", 1, "Title", "column 1, which is no hex digit, or a title with no maze below"},
          {"A9D\n\0"s, 2, R"(\x00)", "binary"},
          {std::string(40'001, 'F'), 1, std::string(40, 'F') + "...", "40000 digits"},
      },
      "square", reread);
  CHECK_THROWS(std::runtime_error, reread(""), "no maze");
}

TEST(the_limit_on_a_row_does_not_count_its_separators) {
  const std::string widest = saved::replaced(std::string(40'000, 'F'), 'F', "F, ");
  CHECK_THROWS(std::runtime_error, reread(widest), "after 1 row, not 40000");
}

TEST(only_hex_digits_are_read_as_digits) {
  for (const char c : {'/', ':', '@', 'G', '`', 'g'}) {
    CHECK_THROWS(std::runtime_error, reread("A9\nE"s + c), "no hex digit");
  }
}

TEST(a_damaged_file_gives_a_result_or_a_clear_error) {
  saved::check_damaged_forms(clean, [](const std::string& file) {
    const mazehex::Maze maze = read_maze(file);
    CHECK_EQUAL(mazehex::find_faults(maze).empty(), Grid(check::printed(maze)).is_perfect());
  });
}

}  // namespace
