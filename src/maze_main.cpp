// maze N: makes a MazeGenerator and prints its maze.

#include <iostream>

#include "cli/maze_options.hpp"
#include "cli/maze_tools.hpp"
#include "mazehex/maze_generator.hpp"

namespace {

using namespace mazehex;

cli::Status run(const cli::Arguments& arguments) {
  const cli::MazeOptions options = cli::maze_options(arguments);  // refuses a bad N
  if (options.tool) return cli::run_tool(options);  // --check, --solve, --draw or --svg
  if (cli::is_huge(options.size)) return cli::print_with_progress(options);

  const MazeGenerator generator(options.size, options.seed);
  generator.print(std::cout);
  return cli::Status::success;
}

}  // namespace

int main(int argc, char** argv) { return cli::run_program(cli::maze_program(), run, argc, argv); }
