// The range check that everything which prints a path makes before it prints anything.

#pragma once

#include "mazehex/maze_analysis.hpp"

namespace mazehex {

/// Throws std::out_of_range if the path has a square that is not in the maze.
inline void check_squares(const Maze& maze, const Path& path) {
  for (const int square : path) maze.has_wall(square, Side::top);  // which checks the range
}

}  // namespace mazehex
