#include <chrono>
#include <random>

#include "cli/maze_tools.hpp"
#include "mazehex/maze_generator.hpp"

namespace {

using namespace mazehex;

constexpr const char* usage =
    R"(usage: maze N [--seed S]                 print an N x N maze, N from 3 to 40000
       maze --check [N | FILE]           is it a perfect maze?
       maze --solve [N | FILE]           a shortest path from start to exit
       maze --draw [--solve] [N | FILE]  a text picture
       maze --svg [--solve] [N | FILE]   an SVG picture
)";

constexpr const char* help =
    R"(A maze is N lines of N hex digits. Each is the sum of a square's walls: right 1,
bottom 2, left 4, top 8. With neither N nor FILE, it comes from standard input.

options:
  --seed S  the same N and S always give the same maze; S is from 0 to 2^64 - 1
  --help, --version

examples:
  maze 10 > out.txt
  maze --check out.txt
  maze --draw --solve < out.txt
  maze --svg 25 --seed 7 > puzzle.svg
)";

Action choose_action(const cli::Arguments& arguments) {
  const bool solves = arguments.has("--solve");
  Action action{solves ? Output::path : Output::digits, solves};
  std::string chosen;
  for (const auto& [flag, output] :
       {std::pair{"--svg", Output::svg}, {"--draw", Output::text}, {"--check", Output::verdict}}) {
    if (!arguments.has(flag)) continue;
    if (solves && output == Output::verdict) chosen = "--solve";
    if (!chosen.empty()) throw cli::UsageError(flag + (" cannot be used with " + chosen));
    chosen = flag;
    action.output = output;
  }
  return action;
}

std::uint64_t choose_seed(const cli::Arguments& arguments) {
  if (const auto seed = arguments.value("--seed")) {
    return cli::parse_number<std::uint64_t>("--seed", *seed, 0, UINT64_MAX);
  }
  // The clock too, because the standard lets random_device repeat itself.
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return (std::uint64_t{std::random_device()()} << 32) ^ now;
}

// A negative number counts, to be refused as a size rather than looked for as a file.
bool is_number(const std::string& text) {
  const std::size_t first = text.rfind('-', 0) == 0 ? 1 : 0;
  return text.size() > first && text.find_first_not_of("0123456789", first) == std::string::npos;
}

cli::Status run(const cli::Arguments& arguments) {
  const Action action = choose_action(arguments);
  const std::string operand = arguments.operand.value_or("-");
  if (action.output != Output::digits && !is_number(operand)) {
    if (arguments.has("--seed")) {
      throw cli::UsageError("--seed needs N: it has no effect on a file");
    }
    return act_on_file(action, operand);
  }
  if (!arguments.operand) throw cli::UsageError("N, the size of the maze, is missing");
  const int size = cli::parse_number("N", operand, MazeGenerator::min_size, Maze::max_size);
  return act_on_new_maze(action, size, choose_seed(arguments));
}

}  // namespace

int main(int argc, char** argv) {
  return cli::run({"maze", usage, help, {"--check", "--solve", "--draw", "--svg"}, {"--seed"}, run},
                  argc, argv);
}
