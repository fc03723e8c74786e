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
                "# pairs\n61 50\n\n# next\n62 51\n", "1 50\n2 51\n13 52\n4 53",
                "1\n2\n3\n60 61\n70 71", "1,50,60\n2\n3\n4", "1 50\n2 51\n13 52\n3 53"});
}

TEST(separators_that_leave_out_no_move_are_skipped) {
  check_played({"61,,\n50,,\n62", "61,50\n,,\n;;\n62,51", "61,50,62,,", "61\n50\n\"\"\n",
                "61, 50; 62", "\"61\",\"\"\n\"\",\"\"\n\"50\",\"\"", R"("61" "50")",
                "[[61, 50], [62, 51]]", "61 # ,, \"\"\n50"});
  check_played(
      {"7,1 # first, second\n5,2,3", "\"7\";\"\"\n\"1\";\"\"\n\"5\";\"\"", "[7,1,,\n5,2,3,]"}, 3);
}

TEST(a_first_column_that_counts_is_refused) {
  const std::string words = "counts up by one (if these are line numbers, remove them";
  check_refused({{"     1\t61\n     2\t50\n     3\t62\n     4\t51\n", 1, "1", words},
                 {"# rounds\n1,61,50\n2,62,51\n3,63", 2, "1", words},
                 {"1 # a\n2 # b\n3 # c\n4 61\n5 50", 1, "1", words},
                 {"\"\",\"x\"\n\"1\",61\n\"2\",50\n\"3\",62\n", 2, "1", words},
                 {",1,61\n,2,50\n,3,62", 1, "1", words}});
}

TEST(a_count_may_start_at_any_cell_of_the_top_row) {
  const auto counted_from = [](int first) {
    return std::to_string(first) + ",61\n" + std::to_string(first + 1) + ",50\n" +
           std::to_string(first + 2) + ",62\n";
  };
  for (int first = 1; first <= 11; ++first) {
    check_refused({{counted_from(first), 1, std::to_string(first), "counts up by one"}});
  }
  check_played({counted_from(12), counted_from(56)});
  check_played({counted_from(9)}, 8);
}

TEST(a_game_in_pairs_that_ends_as_blue_fills_the_top_row_is_played) {
  for (const int size : {3, 4, 11, 30}) {
    const std::string file = top_row(size - 1, size) + std::to_string(size);
    check_played({file, file + ",\n\n# the end", ',' + saved::replaced(file, '\n', "\n,")}, size);
    CHECK_CONTAINS(result(file, size), "Blue wins after " + std::to_string(2 * size - 1));
  }
  check_played({top_row(9) + "11,21\n10", top_row(9) + "60,61\n10,21\n11"});
  check_played({"2,6\n3,7\n4,8\n1"}, 4);
  CHECK_THROWS(std::runtime_error, result("2,6\n3,7\n4,8", 4), "counts up by one");  // 1 is free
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
    check_refused({{file, 1, "1", "counts up by one"}});
  }
}

TEST(an_empty_field_before_a_move_is_refused) {
  const std::string words = "follows an empty field (if a move is missing, add it";
  check_refused({{"56,1,57,,58", 1, "58", words},
                 {"56;1;57\n2; ;58;;3", 2, "58", words},
                 {R"("56","","57")", 1, "57", words},
                 {"7\t\t5\t2\t3\t4\t8\n", 1, "5", words},
                 {"7\t1\n5\t2\n\t3\n", 3, "3", words},
                 {"7\t1\n,5\t2\n3", 2, "5", words},
                 {"56,,1", 1, "1", words},
                 {"56\t\t1", 1, "1", words},
                 {"56,,1\n57,,", 1, "1", words},
                 {"56,,1\n57,,,2", 2, "2", words},
                 {",56,1\n,57,,58", 2, "58", words}});
  CHECK_THROWS(std::runtime_error, result("56\n1\n\"\"\n\n\"\"\n58"),
               "line 3: this line has an empty field (if a move is missing, add it");
  CHECK_THROWS(std::runtime_error, result("56\n\"\"\t\n58"), "line 2: this line has an empty");
}

TEST(an_empty_field_at_the_end_of_a_short_row_is_refused) {
  const std::string words = "is before an empty field (if a move is missing, add it";
  check_refused({{"7,1,\n2,3,4\n8,9,6\n", 1, "1", words},
                 {"7,1,\n2,3,4\n", 1, "1", words},
                 {"7,1,5,,\n2,3, # 4\n8,9,6\n10", 2, "3", words}});
}

// Saves the fields as a sheet does, with `columns` in each row. `margin` starts and ends each row.
std::string table(std::vector<std::string> fields, std::size_t columns, const std::string& between,
                  const std::string& margin, const std::string& line_end) {
  while (fields.size() % columns != 0) fields.emplace_back();
  std::string file;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    file += (i % columns == 0 ? margin : between) + fields[i];
    if ((i + 1) % columns == 0) file += margin + line_end;
  }
  return file;
}

// The table must be played when it is whole, and refused with any move but the last left out.
void check_every_hole(std::size_t columns, const std::string& between, const std::string& margin,
                      const std::string& line_end) {
  std::vector<std::string> moves;
  for (int cell = 30; cell < 70; cell += 3) moves.push_back(std::to_string(cell));
  check_played({table(moves, columns, between, margin, line_end)});
  for (std::size_t hole = 0; hole + 1 < moves.size(); ++hole) {
    std::vector<std::string> fields = moves;
    fields[hole].clear();
    CHECK_THROWS(std::runtime_error, result(table(fields, columns, between, margin, line_end)),
                 "line " + std::to_string(hole / columns + 1) + ": ");
  }
}

TEST(an_empty_cell_is_refused_at_any_place_of_a_table) {
  for (const std::string separator : {",", ";", "\t"}) {
    for (const char* line_end : {"\n", "\r\n", "\r"}) {
      for (std::size_t columns = 2; columns <= 5; ++columns) {
        check_every_hole(columns, separator, "", line_end);
        check_every_hole(columns, separator, separator, line_end);
        check_every_hole(columns, separator + separator, "", line_end);
      }
    }
  }
}

TEST(a_tab_counts_in_utf16_too) {
  CHECK_THROWS(std::runtime_error, result(saved::utf16("7\t\t5\t2")), "follows an empty field");
}

TEST(a_file_that_is_only_untidy_is_played) {
  for (const std::string file : {
           "61,50,\n62,51\n63,52",                    // a stray comma after a full row
           "61\t50\t62\n51\t63\t52\t\n64\t53",        // a stray tab there
           "61\n\t50\n62\t\n51",                      // stray tabs, with one move on each line
           "61\t\t50\n62\t\t51\t\n63",                // pairs that are lined up with two tabs
           "61,50,62,\n\t51,63,\n\t52,64,53,65",      // a wrapped list
           "[61, 50,\n 62, 51, 63]",                  // one of two lines
           "61,50,\n62,51,63,",                       // one that ends in a comma
           "61,\t50,\t\t62",                          // commas split these moves, and tabs do not
           "61\t\t50 62",                             // a space splits two of these
           "61,50,62\n,,\n51,63,52\n64,,",            // a row of commas, and a short last row
           "\"\"\t61\t\"\"\t50\n\"\"\t62\t\"\"\t51",  // empty columns, in quotes
       }) {
    check_played({file, saved::replaced(file, '\n', "\r\n")});
  }
}

TEST(a_tab_counts_only_where_tabs_split_all_the_moves) {
  check_played({"61\t50,\t\t62"});
  check_played({"7\f\f5"}, 3);  // a form feed is no tab
}

TEST(a_comma_between_some_moves_is_no_empty_field) { check_played({"61, 50\n62 51"}); }

TEST(the_gap_after_the_win_tells_a_wrapped_list_from_a_table) {
  check_played({"[7, 1,\n 5, 2, 3]", "7,1,\n5,2,3,", "7\t1\t\n5\t2\t3\t"}, 3);
  for (const char* file : {"7,1,\n5,2,3", "7,1,\n5,2,3\n# ]", "[7,1,]\n5,2,3"}) {
    CHECK_THROWS(std::runtime_error, result(file, 3), "line 1: \"1\" is before an empty field");
  }
}

TEST(a_list_is_played_wherever_its_brackets_stand) {
  for (const std::string open : {"[", "[\n", "[ # moves\n\n  "}) {
    for (const char* close : {"]", "\n]\n", "\r\n]", " # the last\n\n  ];\n"}) {
      for (const char* moves : {"7,1,\n5,2,3", "7,\n1,5,2,3", "7,1,5,\n2,\n3", "7,1,5,2,3"}) {
        check_played({open + moves + close}, 3);  // Blue wins
        check_played({open + moves + close});     // nobody wins
      }
      CHECK_THROWS(std::runtime_error, result(open + "7,,\n5,2,3" + close), "an empty field");
    }
  }
}

TEST(a_table_may_start_in_a_later_column) {
  check_played({",56,1\n,57,2\n,58", ";;56\n;;1\n", ",,\n,56,1,\n,,\n,57,2,", "\"\",56\n\"\",1"});
}

TEST(empty_fields_at_the_start_of_only_some_rows_or_of_a_lone_row_are_refused) {
  const std::string words = "follows an empty field";
  check_refused({{",1,57", 1, "1", words},
                 {"56,1,57\n,58,2", 2, "58", words},
                 {",1,4\n57,2,5\n58,3,6", 1, "1", words},
                 {",56,1\n,57,2\n58,3", 1, "56", words},
                 {",56,1\n,57,2\n,,3", 3, "3", words}});
}

TEST(a_line_of_one_move_among_pairs_is_refused) {
  const std::string words = "is one move where other lines have two (if a move is missing, add it";
  check_refused({{"7\n2 5\n3 4", 1, "7", words},
                 {",61,50\n,62,\n,63,52", 2, "62", words},
                 {"61\t50\n\n62\t51\n63\t\n64\t53\n\t54\n66\t55", 4, "63", words},
                 {",1\n57,2\n58,3", 1, "1", words},
                 {"61 50\n62\n63", 2, "62", words}});
}

TEST(a_short_row_among_pairs_is_refused_even_if_the_game_goes_on_to_a_win) {
  for (const char* after_the_win : {"", " 9\n6 8\n"}) {
    const std::string file = std::string("7 1\n5\n2 3") + after_the_win;
    CHECK_CONTAINS(result(one_move_on_each_line(file), 3), "Blue wins after 5 moves");
    CHECK_THROWS(std::runtime_error, result(file, 3), "line 2: \"5\" is one move where");
  }
}

}  // namespace
