// The walls that the loop in MazeGenerator::generate tries, and their order.
//
// Start here. For the assignment, read this file, and then one function: shuffled_walls, at the end
// of walls.cpp. For a small maze, it lists the walls and sorts them, with the help of
// wall_order.hpp and wall_order.cpp.
//
// The rest of the folder makes a large maze faster. To see how, read all of walls.cpp, and then
// tile_grid.hpp and rounds.cpp.

#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "mazehex/maze.hpp"
#include "mazehex/tiling.hpp"

namespace mazehex {

/// A wall between two squares. Each wall has a number: the right wall of square s is number 2s, and
/// its bottom wall is number 2s + 1. Each wall also has a random weight, and walls are tried from
/// the lightest to the heaviest.
struct Wall {
  /// The weight is in the high 32 bits, and the number in the low 32 bits. So sorting by key sorts
  /// by weight, and a tie goes to the lower number.
  std::uint64_t key;

  /// The DisjointSet items on the two sides of the wall.
  int a;
  int b;

  int square() const { return static_cast<int>(static_cast<std::uint32_t>(key) / 2); }
  Side side() const { return key % 2 == 0 ? Side::right : Side::bottom; }
};

struct WallsToTry {
  std::vector<Wall> walls;
  int item_count;  // the items that the walls stand between are numbered 0 .. item_count-1
};

/// Throws std::invalid_argument if the tile size or the number of threads is below 1.
void check(const Tiling& tiling);

/// Returns walls to try, in the random order that the seed gives them.
///
/// For a maze that fits in one tile (see tiling.hpp), these are all the walls between two squares.
/// Each square is an item, and `maze` is not changed.
///
/// For a larger maze, this function does most of the work itself. It knocks out walls of `maze`
/// that the loop would knock out, and returns only those that are still undecided. An item then
/// stands for a group of squares that are already joined.
WallsToTry shuffled_walls(Maze& maze, std::uint64_t seed, const Tiling& tiling,
                          const std::function<void(int)>& progress);

}  // namespace mazehex
