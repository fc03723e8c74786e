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

constexpr std::int64_t huge_size = 4000;  // a larger maze keeps a person waiting

Maze generate(const MazeOptions& options, ProgressLine& progress) {
  if (is_huge(options.size)) progress.turn_on();
  const auto on_percent = [&](int percent) {
    progress.show("generating " + std::to_string(percent) + '%');
  };
  on_percent(0);
  return MazeGenerator(options.size, options.seed).generate(Tiling(), on_percent);
}

Maze read(const MazeOptions& options, ProgressLine& progress) {
  Input input(*options.file, [&](std::int64_t bytes) {
    if (bytes > huge_size * huge_size) progress.turn_on();
    progress.show("reading " + std::to_string(bytes / 1'000'000) + " MB");
  });
  if (is_typed(*options.file)) tell(std::string("type a maze, then press ") + end_of_input_keys());
  if (options.expected_size) return read_exact_maze(input.stream(), *options.expected_size);
  return Maze::read(input.stream(), [&](const Note& note) {
    progress.clear();
    tell_note(note);
  });
}

Status check(const Maze& maze, ProgressLine& progress) {
  progress.show("checking");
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
  std::string error;  // thrown only at the end, so that a faulty maze is still drawn
  if (tool == Tool::text || tool == Tool::svg) {
    progress.show("checking");
    if (const auto fault = find_faulty_wall(maze)) error = describe(*fault);
  } else {
    progress.show("solving");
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
  std::cout.flush();  // so that the picture comes before the error, and a failed write is told
  if (!error.empty()) throw std::runtime_error(error);
  return Status::success;
}

}  // namespace

Status run_tool(const MazeOptions& options) {
  if (!options.file && options.seed_source == SeedSource::chance) {
    tell("note: made a new maze and read no input; --seed " + std::to_string(options.seed) +
         " gives it again");
  }
  ProgressLine progress;
  const Maze maze = options.file ? read(options, progress) : generate(options, progress);
  return options.tool == Tool::check ? check(maze, progress) : show(*options.tool, maze, progress);
}

bool is_huge(int size) { return size > huge_size; }

Status print_with_progress(const MazeOptions& options) {
  ProgressLine progress;
  const Maze maze = generate(options, progress);
  progress.begin_output();
  std::cout << maze;
  return Status::success;
}

}  // namespace mazehex::cli
