#include "maze_tools.hpp"

#include <iostream>

#include "mazehex/maze_drawing.hpp"
#include "mazehex/maze_generator.hpp"
#include "progress_line.hpp"

namespace mazehex {
namespace {

cli::Status check(const Maze& maze, ProgressLine& progress) {
  std::string faults;
  for (const Fault& fault : find_faults(maze)) {
    faults += (faults.empty() ? "" : "; ") + describe(fault);
  }
  progress.begin_output();
  if (!faults.empty()) {
    std::cout << "faulty: " << faults << '\n';
    return cli::Status::failure;
  }
  std::cout << "perfect " << maze.size() << " x " << maze.size()
            << " maze: exactly one path joins any two squares\n";
  return cli::Status::success;
}

cli::Status act(Action action, const Maze& maze, ProgressLine& progress) {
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

}  // namespace

cli::Status act_on_new_maze(Action action, int size, std::uint64_t seed) {
  ProgressLine progress;
  progress.set_step("generating");
  if (size > 1000) progress.start();
  const auto report = [&](int percent) { progress.set_percent(percent); };
  return act(action, MazeGenerator(size, seed).generate({}, report), progress);
}

cli::Status act_on_file(Action action, const std::string& path) {
  const auto in = cli::open(path);
  ProgressLine progress;
  progress.set_step("reading");
  if (path == "-" && cli::is_terminal(stdin)) {
    std::cerr << "maze: type a maze, then Ctrl-D\n";
  } else {
    in->peek();   // until the first byte comes, the line belongs to the maze before us in the pipe
    in->clear();  // a read that failed will fail again, and be reported
    progress.start();
  }
  return act(action, Maze::read(*in), progress);
}

}  // namespace mazehex
