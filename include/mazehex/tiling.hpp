// How the work on a large maze is divided.

#pragma once

#include <optional>

namespace mazehex {

/// It changes the time and the memory, and never the maze.
struct Tiling {
  int tile_size = 256;         // squares from one tile to the next
  std::optional<int> threads;  // by default, one a core
};

}  // namespace mazehex
