#include <chrono>
#include <iostream>
#include <random>

#include "cli.hpp"
#include "mazehex/maze_generator.hpp"

namespace {

using namespace mazehex;

constexpr const char* usage = "usage: maze N [--seed S]    where N is from 3 to 40000\n";

constexpr const char* help = R"(Prints a random N x N maze, one hex digit a square.

examples:
  maze 10 > out.txt
)";

std::uint64_t choose_seed(const cli::Arguments& arguments) {
  if (const auto seed = arguments.value("--seed")) {
    return cli::parse_number<std::uint64_t>("--seed", *seed, 0, UINT64_MAX);
  }
  // The clock too, because the standard lets random_device repeat itself.
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return (std::uint64_t{std::random_device()()} << 32) ^ now;
}

cli::Status run(const cli::Arguments& arguments) {
  if (!arguments.operand) throw cli::UsageError("N, the size of the maze, is missing");
  const auto size =
      cli::parse_number("N", *arguments.operand, MazeGenerator::min_size, Maze::max_size);
  MazeGenerator(size, choose_seed(arguments)).print(std::cout);
  return cli::Status::success;
}

}  // namespace

int main(int argc, char** argv) {
  return cli::run({"maze", usage, help, {}, {"--seed"}, run}, argc, argv);
}
