// Tests which layouts of a move file are played, and which are refused because they may be misread.

#include <regex>

#include "harness/check.hpp"
#include "harness/saved_files.hpp"
#include "mazehex/hex_drawing.hpp"

namespace {

using namespace mazehex;

// What is printed for the file, after any notes.
std::string result(const std::string& file, int size = 11) {
  std::istringstream in(file);
  std::ostringstream out;
  HexBoard board(size);
  board.read_moves(in, {}, [&](const Note& note) { out << note.text << '\n'; });
  print_result(out, board);
  return out.str();
}

std::string one_move_on_each_line(const std::string& file) {
  return std::regex_replace(file, std::regex("(#.*|[^0-9])+"), "\n");
}

void check_played(const std::vector<std::string>& files, int size = 11) {
  for (const std::string& file : files) {
    CHECK_EQUAL(result(file, size), result(one_move_on_each_line(file), size));
  }
}

// Each file must be refused, and must open once the cure that its message gives is followed.
void check_refused(const std::vector<saved::Refused>& cases) {
  saved::check_refused(cases, "put one move on each line", [](const auto& file) { result(file); });
  for (const saved::Refused& refused : cases) {
    CHECK_CONTAINS(result(one_move_on_each_line(refused.file)), " after ");
  }
}

// Blue takes the cells 1 to `pairs`, and Red the cells below them.
std::string top_row(int pairs, int size = 11) {
  std::string file;
  for (int cell = 1; cell <= pairs; ++cell) {
    file += std::to_string(cell) + ',' + std::to_string(cell + size) + '\n';
  }
  return file;
}

TEST(a_clean_file_is_played_however_its_moves_fall_into_lines) {
  check_played({"1 2 3 4", "61,50\n62,51\n63,52", "61,50\n62,51\n63,", "61 50 62\n51\n63 52\n64 53",
                "61\n50\n62 51\n63\n52", "1 50\n2 51\n13 52", "1\n2\n3 50",
                "# pairs\n61 50\n\n# next\n62 51\n"});
}

TEST(separators_that_leave_out_no_move_are_skipped) {
  check_played({"61,,\n50,,\n62", "61,50\n,,\n;;\n62,51", "61,50,62,,", "61\n50\n\"\"\n",
                "61, 50; 62", "\"61\",\"\"\n\"\",\"\"\n\"50\",\"\"", R"("61" "50")",
                "[[61, 50], [62, 51]]", "61 # ,, \"\"\n50"});
}

TEST(a_first_column_that_counts_is_refused) {
  const std::string words = "counts 1, 2, 3 (if these are line numbers, remove them";
  check_refused({{"     1\t61\n     2\t50\n     3\t62\n     4\t51\n", 1, "1", words},
                 {"# rounds\n1,61,50\n2,62,51\n3,63", 2, "1", words},
                 {"1 # a\n2 # b\n3 # c\n4 61\n5 50", 1, "1", words},
                 {"\"\",\"x\"\n\"1\",61\n\"2\",50\n\"3\",62\n", 2, "1", words},
                 {",1,61\n,2,50\n,3,62", 1, "1", words}});
}

TEST(a_game_in_pairs_that_ends_as_blue_fills_the_top_row_is_played) {
  for (const int size : {3, 4, 11, 30}) {
    const std::string file = top_row(size - 1, size) + std::to_string(size);
    check_played({file, file + ",\n\n# the end", ',' + saved::replaced(file, '\n', "\n,")}, size);
    CHECK_CONTAINS(result(file, size), "Blue wins after " + std::to_string(2 * size - 1));
  }
  check_played({top_row(9) + "11,21\n10", top_row(9) + "60,61\n10,21\n11"});
}

TEST(any_other_game_along_the_top_row_is_refused) {
  for (const std::string& file : {
           top_row(10),                      // it stops before the win
           top_row(11),                      // it goes on after the win
           top_row(10) + "11\nBlue wins",    // and so does this one
           top_row(9) + "10\n11",            // Red gets 11, so nobody wins
           top_row(9) + "10,9\n11",          // Red gets 11 after a taken cell
           top_row(9) + "10,21,60,61\n11",   // Blue wins, but one line has four moves
           top_row(9) + "10\n21\n11",        // Blue wins, but two lines have one move
           top_row(9) + "10,60\n21,61\n22",  // Blue wins, but leaves the top row
       }) {
    check_refused({{file, 1, "1", "counts 1, 2, 3"}});
  }
}

TEST(an_empty_field_before_a_move_is_refused) {
  const std::string words = "follows an empty field (if a move is missing, add it";
  check_refused({{"56,1,57,,58", 1, "58", words},
                 {"56;1;57\n2; ;58;;3", 2, "58", words},
                 {R"("56","","57")", 1, "57", words},
                 {",56,1\n,57,,58", 2, "58", words}});
  CHECK_THROWS(std::runtime_error, result("56\n1\n\"\"\n\n\"\"\n58"),
               "line 3: this line has an empty field (if a move is missing, add it");
}

TEST(a_table_may_start_in_a_later_column) {
  check_played({",56,1\n,57,2\n,58", ";;56\n;;1\n", ",,\n,56,1,\n,,\n,57,2,", "\"\",56\n\"\",1"});
}

TEST(empty_fields_at_the_start_of_only_some_rows_or_of_a_lone_row_are_refused) {
  const std::string words = "follows an empty field";
  check_refused({{",1,57", 1, "1", words},
                 {"56,1,57\n,58,2", 2, "58", words},
                 {",1\n57,2\n58,3", 1, "1", words},
                 {",56,1\n,57,2\n58,3", 1, "56", words},
                 {",56,1\n,57,2\n,,3", 3, "3", words}});
}

TEST(a_line_of_one_move_among_pairs_is_refused) {
  const std::string words = "is one move where other lines have two (if a move is missing, add it";
  check_refused({{"7\n2 5\n3 4", 1, "7", words},
                 {",61,50\n,62,\n,63,52", 2, "62", words},
                 {"61\t50\n\n62\t51\n63\t\n64\t53\n\t54\n66\t55", 4, "63", words}});
}

}  // namespace
