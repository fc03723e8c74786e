// Tests the strict reading behind `maze --check --expect N`.

#include "reading/exact_maze.hpp"

#include "harness/check.hpp"
#include "harness/saved_files.hpp"

namespace {

using namespace std::string_literals;

constexpr const char* clean = "A9D\nC03\n76A\n";

std::string reread(const std::string& file) {
  std::istringstream in(file);
  return check::printed(mazehex::read_exact_maze(in, 3));
}

TEST(what_is_not_the_programs_fault_passes) {
  const std::string windows = saved::replaced(clean, '\n', "\r\n");
  for (const std::string& form : {"a9d\nC03\n76a"s, windows, saved::replaced(clean, '\n', "\r"),
                                  clean + "\n\r\n \n"s, clean + "\t\n"s, "\xEF\xBB\xBF"s + clean,
                                  saved::utf16(windows), saved::big_endian(saved::utf16(clean))}) {
    CHECK_EQUAL(reread(form), clean);
  }
}

TEST(anything_else_fails_with_its_line_and_what_is_asked_for) {
  saved::check_refused(
      {
          {"A9D\nC03\n", 2, "C03", "2 rows"},
          {"A9\nE2\n", 1, "A9", "2 digits, not 3"},
          {"A9E9\nD5C1\n4215\n6B76\n", 1, "A9E9", "4 digits, not 3"},
          {"3\n"s + clean, 1, "3", "1 digit"},
          {"Size? "s + clean, 1, "Size? A9D", "column 1"},
          {" "s + clean, 1, " A9D", "column 1"},
          {"A9D\nC03\t\n76A", 2, "C03 ", "column 4"},
          {"A9D\nC03\n7,6,A", 3, "7,6,A", "column 2"},
          {"A9D#\nC03\n76A", 1, "A9D#", "column 4"},
          {clean + "76A"s, 4, "76A", "last row"},
          {clean + "\n# seed 7\n"s, 5, "# seed 7", "last row"},
          {clean + ",,"s, 4, ",,", "last row"},
      },
      "3 lines of 3 hex digits", reread);
}

TEST(no_output_is_called_so) {
  for (const std::string& file : {""s, "\xEF\xBB\xBF"s, saved::utf16("")}) {
    CHECK_THROWS(std::runtime_error, reread(file), "there was no output; ");
  }
}

TEST(a_blank_line_before_the_last_row_fails_and_is_not_quoted) {
  CHECK_THROWS(std::runtime_error, reread("\n"s + clean), "line 1: this line has 0 digits, not 3");
  CHECK_THROWS(std::runtime_error, reread("A9D\r\n\r\nC03\r\n76A"),
               "line 2: this line has 0 digits");
}

}  // namespace
