// What the command line of `maze` asks for.

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "program.hpp"

namespace mazehex::cli {

enum class Tool { check, solve, text, solved_text, svg, solved_svg };

enum class SeedSource { chance, user };

struct MazeOptions {
  std::optional<Tool> tool;          // without one, a new maze is printed as hex digits
  std::optional<std::string> file;   // what the tool reads; without one, it gets a new maze
  std::optional<int> expected_size;  // holds the file to the assignment's exact form
  int size = 0;                      // of a new maze
  std::uint64_t seed = 0;
  SeedSource seed_source = SeedSource::chance;
};

Program maze_program();

/// Throws a UsageError for a bad N, and for options that make no sense together.
MazeOptions maze_options(const Arguments& arguments);

}  // namespace mazehex::cli
