// maze N: makes a MazeGenerator and prints its maze.

#include <iostream>

#include "cli/maze_options.hpp"
#include "cli/maze_tools.hpp"
#include "cli/progress_line.hpp"
#include "mazehex/maze_generator.hpp"

namespace {

using namespace mazehex;

cli::Status run(const cli::Arguments& arguments) {
  const cli::MazeOptions options = cli::maze_options(arguments);  // refuses a bad N
  if (options.tool) return cli::run_tool(options);  // --check, --solve, --draw or --svg

  cli::ProgressLine progress;  // shows only if a huge maze keeps a person waiting
  const MazeGenerator generator(options.size, options.seed);
  const Maze maze = generator.generate(Tiling(), progress.begin_generating(options.size));
  progress.begin_output();
  std::cout << maze;
  return cli::Status::success;
}

}  // namespace

int main(int argc, char** argv) { return cli::run_program(cli::maze_program(), run, argc, argv); }
