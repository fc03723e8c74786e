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
    CHECK_EQUAL(notes('\n' + title + '\n' + clean),
                "2: skipped \"" + title + "\" as a title; the maze below it is 3 x 3");
  }
  CHECK_EQUAL(reread("2026\nA9\nE2"), "A9\nE2\n");
  for (const std::string title : {"Tiny", "1 1", "1x1", "'Face'"}) {
    CHECK_EQUAL(reread(title + "\nA"), "A\n");
  }
}

TEST(a_maze_that_is_cut_off_anywhere_is_refused) {
  const std::string whole = "A89DD\nD7401\n5E177\n694AB\nE22AA";
  for (const std::string title : {"", "5\n", "Maze\n"}) {
    for (std::size_t length = 2; length < whole.size(); ++length) {
      const std::string part = title + whole.substr(0, length);
      const auto last_line = 1 + std::count(part.begin(), part.end() - 1, '\n');
      CHECK_THROWS(std::runtime_error, reread(part), "line " + std::to_string(last_line) + ": ");
    }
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

TEST(a_mistake_gets_its_line_and_its_cause) {
  for (const auto& [file, cause] : {
           std::pair{""s, "there is no maze"},
           {"A9\nC03\n76A",
            "line 1: this row has 2 digits, but line 2 has 3; if this line is a title"},
           {"A9D\nC0\n76A", "line 2: this row has 2 digits, but line 1 has 3"},
           {"A9D\nC03\n\n76AA", "line 4: this row has 4 digits, but line 1 has 3"},
           {"A9D\nC03\n", "line 2: the maze ends after 2 rows of 3 digits; it is missing 1 row"},
           {"Maze\nA9D\n", "line 2: the maze ends after 1 row of 3 digits; it is missing 2 rows"},
           {"3\nA9D\nC03\n", "line 3: the maze ends after 2 rows"},
           {"Enter n: A9D\nC03\n76A", "line 1: \"Enter n:\" stands in front of the row"},
           {"Hello\nn=A 9 D\nC 0 3\n7 6 A", "line 2: \"n=\" stands in front of the row"},
           {"3 A9D\nC03\n76A", "line 1: \"3\" stands in front of the row"},
           {"1\tA9D\n2\tC03\n3\t76A", "line 1: the rows are numbered"},
           {clean + "FFFF\nFFFF\nFFFF\nFFFF"s, "line 4: the maze is complete"},
           {"A9D\nC03\n76A\n76A", "line 4: the maze is complete, with 3 rows of 3 digits, but"},
           {"A9D\nCO3\n76A", "line 2: \"O\" in column 2 is not a hex digit (it is the letter O"},
           {"Ao9\nC03\n76A", "line 1: \"o\" in column 2 is not a hex digit (it is the letter O"},
           {"A9D\nC03\n76G", "line 3: \"G\" in column 3 is not a hex digit"},
           {"A9D\nC03\n76\xC5\x81", R"(line 3: "\u0141" in column 3)"},
           {"A9D\n\x1B[m\n76A", R"(line 2: "\x1B" in column 1)"},
           {"Title\nSubtitle\n"s + clean, "line 2: \"S\" in column 1"},
           {"Title", "line 1: \"T\" in column 1"},
           {"A9D\n\0"s, R"(line 2: "\x00" is binary data)"},
           {std::string(40'001, 'F'),
            "line 1: too long: the largest maze has rows of 40000 digits"},
       }) {
    const std::string& text = file;  // a lambda cannot capture a binding
    CHECK_THROWS(std::runtime_error, reread(text), cause);
  }
}

TEST(a_damaged_file_gives_a_result_or_a_clear_error) {
  saved::check_damaged_forms(clean, [](const std::string& file) {
    const mazehex::Maze maze = read_maze(file);
    CHECK_EQUAL(mazehex::find_faults(maze).empty(), Grid(check::printed(maze)).is_perfect());
  });
}

}  // namespace
