// The help text of `hex`, and the rules for its options.

#include "hex_options.hpp"

#include <cstdlib>

namespace mazehex::cli {
namespace {

constexpr const char* usage = "usage: hex [--size N] [--color=auto|always|never] [FILE]\n";

constexpr const char* help =
    R"(Referees a game of Hex: prints the board, the winner and the number of moves.
A move is a cell's number, counted by rows from 1. Blue moves first and joins
left to right; Red joins top to bottom. Moves come from FILE or standard input.
A file whose layout suggests line numbers or a missing move is refused.

options:
  --size N      the board is N x N, from 1 to 1000 (default 11)
  --color=WHEN  auto colors a terminal, unless NO_COLOR is non-empty or TERM
                is dumb
  -h, --help, --version

examples:
  hex < moves1.txt                referee a file
  echo 7 1 5 2 3 | hex --size 3   Blue wins after 5 moves
  hex --size 7                    two people play at the terminal, with undo
)";

ColorChoice parse_color(const std::string& when) {
  if (when == "auto") return ColorChoice::automatic;
  if (when == "always") return ColorChoice::always;
  if (when == "never") return ColorChoice::never;
  throw UsageError("--color must be auto, always or never, not " + quote(when));
}

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

Program hex_program() { return {"hex", usage, help, {{}, {"--size", "--color"}}}; }

HexOptions hex_options(const Arguments& arguments) {
  const auto size = arguments.value("--size");
  return {size ? parse_number("--size", *size, 1, HexBoard::max_size) : HexBoard::default_size,
          parse_color(arguments.value("--color").value_or("auto")),
          arguments.operand.value_or("-")};
}

Color color_for(Stream stream, ColorChoice choice) {
  const bool always = choice == ColorChoice::always;
  const bool declined = !variable("NO_COLOR").empty() || variable("TERM") == "dumb";
  if (choice == ColorChoice::never || (declined && !always)) return Color::off;
  return enable_color(stream) || always ? Color::on : Color::off;
}

}  // namespace mazehex::cli
