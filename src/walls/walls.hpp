// The walls that the maze's loop tries. A reader of the assignment needs no other file from here.

#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "mazehex/maze.hpp"
#include "mazehex/tiling.hpp"

namespace mazehex {

/// The right or bottom wall of a square, between the DisjointSet items `a` and `b`.
struct Wall {
  std::uint64_t key;  // its random rank, then its number: twice the square's, plus 1 if bottom
  int a;
  int b;

  int square() const { return static_cast<int>(static_cast<std::uint32_t>(key) / 2); }
  Side side() const { return key % 2 == 0 ? Side::right : Side::bottom; }
};

struct WallsToTry {
  std::vector<Wall> walls;
  int item_count;  // every `a` and `b` is below it
};

/// Throws std::invalid_argument unless a maze of this size can be made with this tiling.
void check(const Tiling& tiling, int maze_size);

/// The inner walls in the seed's order, with each square as an item. A maze of more than one tile
/// gets a head start: most of its walls are settled here, just as the loop would, and left out.
WallsToTry shuffled_walls(Maze& maze, std::uint64_t seed, const Tiling& tiling,
                          const std::function<void(int)>& progress);

}  // namespace mazehex
