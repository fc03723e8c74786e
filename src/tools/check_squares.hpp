// The range check that everything which prints a path makes before it prints anything.

#pragma once

#include "mazehex/maze_analysis.hpp"

namespace mazehex {

inline void check_squares(const Maze& maze, const Path& path) {
  for (const int square : path) maze.has_wall(square, Side::top);  // throws if there is none
}

}  // namespace mazehex
