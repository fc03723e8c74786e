// Tests that the library works whatever its caller has done to macros, streams and the locale.

// The standard headers come first, since not all of them can bear the macros.
#include <array>
#include <cstdint>
#include <functional>
#include <iomanip>
#include <locale>
#include <optional>
#include <utility>
#include <vector>

#include "harness/check.hpp"

// As <windows.h> has them.
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))

#include "mazehex/hex_drawing.hpp"
#include "mazehex/maze_drawing.hpp"
#include "mazehex/maze_generator.hpp"

namespace {

using namespace mazehex;

struct GroupsEachDigit : std::numpunct<char> {
  std::string do_grouping() const override { return "\1"; }
};

std::locale odd_locale() { return {std::locale::classic(), new GroupsEachDigit}; }

TEST(no_printer_heeds_what_the_stream_is_set_to) {
  const Maze maze = MazeGenerator(12, 7).generate();
  HexBoard board;
  for (int cell = 1; !board.winner(); ++cell) board.play(cell);
  const std::vector<std::function<void(std::ostream&)>> printers{
      [&](std::ostream& out) { out << DisjointSet(13); },
      [&](std::ostream& out) { out << maze; },
      [&](std::ostream& out) { print_path(out, maze, solve(maze)); },
      [&](std::ostream& out) { draw_text(out, maze, solve(maze)); },
      [&](std::ostream& out) { draw_svg(out, maze, solve(maze)); },
      [&](std::ostream& out) { draw_board(out, board, Color::on, FreeCells::numbers); },
      [&](std::ostream& out) { print_result(out, board); },
  };
  for (const auto& print : printers) {
    std::ostringstream plain;
    print(plain);
    std::ostringstream odd;
    odd.imbue(odd_locale());
    print(odd << std::hex << std::showpos << std::left << std::setfill('0') << std::setw(99));
    odd << std::setw(3) << 15;  // the settings are still the caller's
    CHECK_EQUAL(odd.str(), plain.str() + "f00");
  }
}

TEST(no_message_heeds_the_global_locale) {
  const auto messages = [] {
    std::istringstream moves(std::string(12, '\n') + "\x1B");
    std::istringstream maze(std::string(12, 'F'));
    return check::message_of<std::runtime_error>([&] { HexBoard().read_moves(moves); }) +
           check::message_of<std::runtime_error>([&] { Maze::read(maze); }) +
           describe({FaultKind::loop, 12, 12, Side::top});
  };
  const std::string plain = messages();
  const std::locale before = std::locale::global(odd_locale());
  const std::string odd = messages();
  std::locale::global(before);
  CHECK_EQUAL(odd, plain);
}

}  // namespace
