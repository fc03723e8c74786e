// The help text of `maze`, and the rules for its options.

#include "maze_options.hpp"

#include <chrono>
#include <random>

#include "mazehex/maze_generator.hpp"

namespace mazehex::cli {
namespace {

constexpr const char* usage =
    R"(usage: maze N [--seed S]                 print an N x N maze, N from 3 to 40000
       maze --check [FILE]               is it a perfect maze?
       maze --check --expect N [FILE]    is it also just N lines of N digits?
       maze --solve [N | FILE]           a shortest path from start to exit
       maze --draw [--solve] [N | FILE]  a text picture
       maze --svg [--solve] [N | FILE]   an SVG picture
)";

constexpr const char* help =
    R"(A maze is N lines of N hex digits. Each is the sum of a square's walls: right 1,
bottom 2, left 4, top 8. Given N, --solve, --draw and --svg make a new maze.
Without N or FILE, the maze is read from standard input.

options:
  --seed S    the same N and S always give the same maze; S is 0 to 2^64 - 1
  --expect N  grade a program's output: no other size, no title and no spaces
  -h, --help, --version

examples:
  maze 10 > out.txt
  maze --check out.txt
  ./student 8 | maze --check --expect 8
  maze --draw --solve < out.txt
  maze --svg 25 --seed 7 > puzzle.svg
)";

std::optional<Tool> choose_tool(const Arguments& arguments) {
  const auto refuse_both = [&](const std::string& one, const std::string& other) {
    if (arguments.has(one) && arguments.has(other)) {
      throw UsageError(one + " cannot be used with " + other);
    }
  };
  refuse_both("--draw", "--svg");
  for (const char* other : {"--solve", "--draw", "--svg"}) refuse_both("--check", other);

  const bool solves = arguments.has("--solve");
  if (arguments.has("--check")) return Tool::check;
  if (arguments.has("--draw")) return solves ? Tool::solved_text : Tool::text;
  if (arguments.has("--svg")) return solves ? Tool::solved_svg : Tool::svg;
  return solves ? std::optional(Tool::solve) : std::nullopt;
}

int parse_size(const std::string& name, const std::string& text) {
  return parse_number(name, text, MazeGenerator::min_size, Maze::max_size);
}

std::uint64_t random_seed() {
  // The clock is mixed in, because random_device is allowed to give the same number in every run.
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return (std::uint64_t{std::random_device()()} << 32) ^ now;
}

// A negative number counts too, so that -5 is refused as a size instead of being opened as a file.
bool is_number(const std::string& text) {
  const std::size_t first = text.rfind('-', 0) == 0 ? 1 : 0;
  return text.size() > first && text.find_first_not_of("0123456789", first) == std::string::npos;
}

}  // namespace

Program maze_program() {
  return {"maze", usage, help, {{"--check", "--solve", "--draw", "--svg"}, {"--seed", "--expect"}}};
}

MazeOptions maze_options(const Arguments& arguments) {
  MazeOptions options;
  options.tool = choose_tool(arguments);
  const std::string operand = arguments.operand.value_or("-");
  if (options.tool == Tool::check && is_number(operand)) {
    throw UsageError("--check takes no N; write --expect " + operand + " for the size, or ./" +
                     operand + " for a file of that name");
  }
  if (const auto expected = arguments.value("--expect")) {
    if (options.tool != Tool::check) throw UsageError("--expect needs --check");
    options.expected_size = parse_size("--expect", *expected);
  }
  if (options.tool && !is_number(operand)) {
    if (arguments.has("--seed")) throw UsageError("--seed has no effect on a maze that is read");
    options.file = operand;
    return options;
  }
  if (!arguments.operand) throw UsageError("N, the size of the maze, is missing");
  options.size = parse_size("N", operand);
  const auto seed = arguments.value("--seed");
  options.seed = seed ? parse_number<std::uint64_t>("--seed", *seed, 0, UINT64_MAX) : random_seed();
  options.seed_source = seed ? SeedSource::user : SeedSource::chance;
  return options;
}

}  // namespace mazehex::cli
