#include "maze_actions.hpp"

#include <iostream>

#include "mazehex/maze_drawing.hpp"

namespace mazehex {
namespace {

cli::Status check(const Maze& maze, ProgressLine& progress) {
  std::string faults;
  for (const Fault& fault : find_faults(maze))
    faults += (faults.empty() ? "" : "; ") + describe(fault);
  progress.begin_output();
  if (!faults.empty()) {
    std::cout << "faulty: " << faults << '\n';
    return cli::Status::failure;
  }
  std::cout << "perfect " << maze.size() << " x " << maze.size()
            << " maze: exactly one path joins any two squares\n";
  return cli::Status::success;
}

}  // namespace

cli::Status perform(Action action, const Maze& maze, ProgressLine& progress) {
  progress.set_step(action.solves ? "solving" : "checking");
  if (action.output == Output::verdict) return check(maze, progress);

  Path path;
  std::string error;  // it waits, since a faulty maze is the one that needs looking at
  if (action.solves) {
    try {
      path = solve(maze);
    } catch (const std::runtime_error& unsolved) {
      error = unsolved.what();
    }
  } else if (action.output != Output::digits) {
    if (const auto fault = find_faulty_wall(maze)) error = describe(*fault);
  }

  progress.begin_output();
  if (action.output == Output::digits) std::cout << maze;
  if (action.output == Output::path) print_path(std::cout, maze, path);
  if (action.output == Output::text) draw_text(std::cout, maze, path);
  if (action.output == Output::svg) draw_svg(std::cout, maze, path);
  std::cout.flush();
  if (!error.empty()) throw std::runtime_error(error);
  return cli::Status::success;
}

}  // namespace mazehex
