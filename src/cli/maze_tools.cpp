// Gets a maze, new or from a file, and checks, solves or draws it.

#include "maze_tools.hpp"

#include <iostream>

#include "../reading/exact_maze.hpp"
#include "input.hpp"
#include "mazehex/maze_drawing.hpp"
#include "mazehex/maze_generator.hpp"
#include "progress_line.hpp"
#include "system.hpp"

namespace mazehex::cli {
namespace {

Maze generate(const MazeOptions& options, ProgressLine& progress) {
  if (options.seed_source == SeedSource::chance) {
    const std::string size = std::to_string(options.size);
    tell("note: made a new maze and read no input; --seed " + std::to_string(options.seed) +
         " gives it again" +
         (options.tool == Tool::check
              ? "; to grade a program's output, use --check --expect " + size
              : ""));
  }
  const MazeGenerator generator(options.size, options.seed);
  return generator.generate(Tiling(), progress.begin_generating(options.size));
}

Maze read(const MazeOptions& options, ProgressLine& progress) {
  Input input(*options.file);
  std::istream& in = input.stream();
  progress.set_step("reading");
  if (is_typed(*options.file)) {
    tell(std::string("type a maze, then press ") + end_of_input_keys());
  } else {
    in.peek();  // until the first byte comes, the line belongs to the maze before us in the pipe
    progress.start();
  }
  if (options.expected_size) return read_exact_maze(in, *options.expected_size);
  return Maze::read(in, [&](const Note& note) { progress.interrupt([&] { tell_note(note); }); });
}

Status check(const Maze& maze, ProgressLine& progress) {
  progress.set_step("checking");
  std::string faults;
  for (const Fault& fault : find_faults(maze)) {
    faults += (faults.empty() ? "" : "; ") + describe(fault);
  }
  progress.begin_output();
  if (!faults.empty()) {
    std::cout << "faulty: " << faults << '\n';
    return Status::failure;
  }
  std::cout << "perfect " << maze.size() << " x " << maze.size()
            << " maze: exactly one path joins any two squares\n";
  return Status::success;
}

Status show(Tool tool, const Maze& maze, ProgressLine& progress) {
  Path path;
  std::string error;  // it waits, since a faulty maze is the one that needs looking at
  if (tool == Tool::text || tool == Tool::svg) {
    progress.set_step("checking");
    if (const auto fault = find_faulty_wall(maze)) error = describe(*fault);
  } else {
    progress.set_step("solving");
    try {
      path = solve(maze);
    } catch (const std::runtime_error& unsolved) {
      error = unsolved.what();
    }
  }

  progress.begin_output();
  if (tool == Tool::solve) print_path(std::cout, maze, path);
  if (tool == Tool::text || tool == Tool::solved_text) draw_text(std::cout, maze, path);
  if (tool == Tool::svg || tool == Tool::solved_svg) draw_svg(std::cout, maze, path);
  std::cout.flush();
  if (!error.empty()) throw std::runtime_error(error);
  return Status::success;
}

}  // namespace

Status run_tool(const MazeOptions& options) {
  ProgressLine progress;
  const Maze maze = options.file ? read(options, progress) : generate(options, progress);
  return options.tool == Tool::check ? check(maze, progress) : show(*options.tool, maze, progress);
}

}  // namespace mazehex::cli
