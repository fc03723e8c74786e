#include <chrono>
#include <iostream>
#include <random>

#include "cli.hpp"
#include "mazehex/maze_drawing.hpp"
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

enum class Action { print, check, solve, draw, svg };

Action choose_action(const cli::Arguments& arguments) {
  for (const auto& [one, other] : {std::pair{"--check", "--solve"},
                                   {"--check", "--draw"},
                                   {"--check", "--svg"},
                                   {"--draw", "--svg"}}) {
    if (arguments.has(one) && arguments.has(other)) {
      throw cli::UsageError(std::string(one) + " cannot be used with " + other);
    }
  }
  if (arguments.has("--check")) return Action::check;
  if (arguments.has("--draw")) return Action::draw;
  if (arguments.has("--svg")) return Action::svg;
  return arguments.has("--solve") ? Action::solve : Action::print;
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

Maze get_maze(const cli::Arguments& arguments, Action action) {
  const std::string operand = arguments.operand.value_or("-");
  if (action == Action::print || is_number(operand)) {
    if (!arguments.operand) throw cli::UsageError("N, the size of the maze, is missing");
    const int size = cli::parse_number("N", operand, MazeGenerator::min_size, Maze::max_size);
    return MazeGenerator(size, choose_seed(arguments)).generate();
  }
  if (arguments.has("--seed")) throw cli::UsageError("--seed needs N: it has no effect on a file");
  if (operand == "-" && cli::is_terminal(stdin)) std::cerr << "maze: type a maze, then Ctrl-D\n";
  return Maze::read(*cli::open(operand));
}

cli::Status check(const Maze& maze) {
  std::string faults;
  for (const Fault& fault : find_faults(maze))
    faults += (faults.empty() ? "" : "; ") + describe(fault);
  if (!faults.empty()) {
    std::cout << "faulty: " << faults << '\n';
    return cli::Status::failure;
  }
  std::cout << "perfect " << maze.size() << " x " << maze.size()
            << " maze: exactly one path joins any two squares\n";
  return cli::Status::success;
}

cli::Status run(const cli::Arguments& arguments) {
  const Action action = choose_action(arguments);
  const Maze maze = get_maze(arguments, action);
  if (action == Action::check) return check(maze);
  if (action == Action::print) {
    std::cout << maze;
  } else if (action == Action::solve) {
    print_path(std::cout, maze, solve(maze));
  } else {
    // The picture comes before any error, since a faulty maze is the one that needs looking at.
    Path path;
    std::string error;
    try {
      if (arguments.has("--solve"))
        path = solve(maze);
      else if (const auto fault = find_faulty_wall(maze))
        error = describe(*fault);
    } catch (const std::runtime_error& unsolved) {
      error = unsolved.what();
    }
    (action == Action::svg ? draw_svg : draw_text)(std::cout, maze, path);
    if (!error.empty()) throw std::runtime_error(error);
  }
  return cli::Status::success;
}

}  // namespace

int main(int argc, char** argv) {
  return cli::run({"maze", usage, help, {"--check", "--solve", "--draw", "--svg"}, {"--seed"}, run},
                  argc, argv);
}
