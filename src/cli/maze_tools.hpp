// The extras of `maze`: --check, --solve, --draw, --svg, and progress on a huge maze.

#pragma once

#include "maze_options.hpp"

namespace mazehex::cli {

/// Prints what the tool makes. Faulty walls or a missing path throw, but after any picture.
Status run_tool(const MazeOptions& options);

/// Whether a maze of this size keeps a person waiting.
bool is_huge(int size);

/// Prints a new maze as hex digits, with a line on the terminal until they are ready.
Status print_with_progress(const MazeOptions& options);

}  // namespace mazehex::cli
