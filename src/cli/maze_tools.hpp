// The extras of `maze`: --check, --solve, --draw and --svg.

#pragma once

#include "maze_options.hpp"

namespace mazehex::cli {

/// Prints what the tool makes. Faulty walls or a missing path throw, but after any picture.
Status run_tool(const MazeOptions& options);

}  // namespace mazehex::cli
