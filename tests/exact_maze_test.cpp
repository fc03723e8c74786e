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
  for (const std::string& form :
       {"a9d\nC03\n76a"s, windows, saved::replaced(clean, '\n', "\r"), clean + "\n\r\n \n"s,
        "\xEF\xBB\xBF"s + clean, saved::utf16(windows), saved::big_endian(saved::utf16(clean))}) {
    CHECK_EQUAL(reread(form), clean);
  }
}

TEST(anything_else_fails_with_its_line_and_what_is_asked_for) {
  for (const auto& [file, cause] : {
           std::pair{""s, "line 1: the output ends after 0 rows"},
           {"A9D\nC03\n", "line 3: the output ends after 2 rows"},
           {"A9\nE2\n", R"(line 1: "A9" has 2 digits)"},
           {"A9E9\nD5C1\n4215\n6B76\n", R"(line 1: "A9E9" has 4 digits)"},
           {"3\n"s + clean, R"(line 1: "3" has 1 digit)"},
           {"Size? "s + clean, R"(line 1: "Size? A9D" has "S" in column 1)"},
           {" "s + clean, R"(line 1: " A9D" has a space or a tab in column 1)"},
           {"A9D\nC03\t\n76A", R"(line 2: "C03 " has a space or a tab in column 4)"},
           {"A9D\nC03\n7,6,A", R"(line 3: "7,6,A" has "," in column 2)"},
           {"A9D#\nC03\n76A", R"(line 1: "A9D#" has "#" in column 4)"},
           {"\n"s + clean, "line 1: this line is blank"},
           {"A9D\r\n\r\nC03\r\n76A", "line 2: this line is blank"},
           {clean + "76A"s, R"(line 4: "76A" follows the last row)"},
           {clean + "\n# seed 7\n"s, R"(line 5: "# seed 7" follows the last row)"},
           {clean + ",,"s, R"(line 4: ",," follows the last row)"},
       }) {
    const std::string& text = file;  // a lambda cannot capture a binding
    CHECK_THROWS(std::runtime_error, reread(text),
                 cause + "; the assignment asks for 3 lines of 3 hex digits and nothing else"s);
  }
}

}  // namespace
