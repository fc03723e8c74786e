// Tests the line that `maze` shows while it works on a huge maze.

#include "harness/check.hpp"
#include "harness/shell.hpp"

namespace {

std::string cleared() { return '\r' + std::string(32, ' ') + '\r'; }

/// Writes the file `huge`: a title and a small maze, with 17 MB of spaces between its rows.
std::string with_huge_file(const std::string& command) {
  return "(echo Title; maze 18 --seed 1 | while read row; do printf '%950000s\\n' $row; done) "
         ">huge; " +
         command;
}

TEST(a_huge_maze_shows_its_percentage_and_clears_it_for_the_output) {
  const std::string screen = shell::run_on_terminal("maze 4001 --seed 1 | head -n 1").out;
  CHECK_CONTAINS(screen, "\rmaze: generating 50% ");
  CHECK_CONTAINS(screen, "\rmaze: generating 100% ");
  CHECK_EQUAL(screen.substr(screen.find(cleared()) + cleared().size()).size(), 4002U);
}

TEST(a_huge_file_shows_each_step_and_the_line_makes_way_for_a_note) {
  const std::string screen = shell::run_on_terminal(with_huge_file("maze --solve huge >path")).out;
  CHECK_CONTAINS(screen, "\rmaze: reading 17 MB ");
  CHECK_CONTAINS(screen, cleared() + "maze: line 1: note");
  CHECK_CONTAINS(screen, "\rmaze: solving ");
  CHECK_EQUAL(screen.substr(screen.find("\rmaze: writing ") + 33), cleared());
}

TEST(the_line_is_cleared_for_an_error) {
  CHECK_CONTAINS(shell::run_on_terminal(with_huge_file("echo more >>huge; maze --check huge")).out,
                 cleared() + "maze: line 20");
}

TEST(progress_shows_on_a_terminal_alone) {
  const auto [status, out, err] = shell::run(with_huge_file("maze --check huge"));
  CHECK_EQUAL(status, 0);
  CHECK_EQUAL(err.find('\r'), std::string::npos);
}

TEST(a_huge_file_is_read_even_with_standard_input_and_error_closed) {
  const auto [status, out, err] = shell::run(with_huge_file("maze --check huge <&- 2>&-"));
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(out, "perfect 18 x 18");
}

TEST(a_short_run_shows_no_progress) {
  CHECK_EQUAL(shell::run_on_terminal("maze 300 | maze --solve >path").out, "");
  CHECK_EQUAL(shell::run_on_terminal("maze --svg 300 --seed 1 >picture").out, "");
}

}  // namespace
