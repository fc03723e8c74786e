// Pictures of a maze, as text and as SVG.

#pragma once

#include <iosfwd>

#include "mazehex/maze_analysis.hpp"

namespace mazehex {

// Both draw any maze, however faulty, and write the picture a line at a time. A path with a
// square out of range throws std::out_of_range before anything is written.

/// Marks the path with *, and a wall that only one of its squares has with ?.
void draw_text(std::ostream& out, const Maze& maze, const Path& path = {});

/// Draws the path in blue, and a wall that only one of its squares has in red.
void draw_svg(std::ostream& out, const Maze& maze, const Path& path = {});

}  // namespace mazehex
