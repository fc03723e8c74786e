#include <cstdlib>
#include <iostream>

#include "cli/hex_play.hpp"
#include "cli/program.hpp"

namespace {

using namespace mazehex;

constexpr const char* usage = "usage: hex [--size N] [--color=auto|always|never] [FILE]\n";

constexpr const char* help =
    R"(Referees a game of Hex: prints the board, the winner and the number of moves.
A move is a cell's number, counted by rows from 1. Blue moves first and joins
left to right; Red joins top to bottom. Moves come from FILE or standard input.

options:
  --size N      the board is N x N, from 1 to 1000 (default 11)
  --color=WHEN  auto colors a terminal, unless NO_COLOR is set or TERM is dumb
  --help, --version

examples:
  hex < moves1.txt                referee a file
  echo 7 1 5 2 3 | hex --size 3   Blue wins after 5 moves
  hex --size 7                    two people play at the terminal
)";

Color choose_color(const std::string& when) {
  if (when == "always") return Color::on;
  if (when == "never") return Color::off;
  if (when != "auto") {
    throw cli::UsageError("--color must be auto, always or never, not " + quote(when));
  }
  const auto variable = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string(value == nullptr ? "" : value);
  };
  const bool wanted = variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  return wanted && cli::is_terminal(stdout) ? Color::on : Color::off;
}

cli::Status run(const cli::Arguments& arguments) {
  const auto size = arguments.value("--size");
  const Color color = choose_color(arguments.value("--color").value_or("auto"));
  HexBoard board(size ? cli::parse_number("--size", *size, 1, HexBoard::max_size)
                      : HexBoard::default_size);
  const std::string path = arguments.operand.value_or("-");
  const bool live = path == "-" && cli::is_terminal(stdin);
  const cli::Status status =
      live ? play_at_terminal(board, color) : play_file(board, *cli::open(path));
  print_result(std::cout, board, color);
  return status;
}

}  // namespace

int main(int argc, char** argv) {
  return cli::run({"hex", usage, help, {}, {"--size", "--color"}, run}, argc, argv);
}
