// Lists the walls of a maze, and puts them in a random order.

#include "wall_order.hpp"

#include <algorithm>
#include <utility>

namespace mazehex {

// A square's left and top walls are the right and bottom walls of its neighbors, so two sides of
// each square are enough to list every wall once.
WallsToTry every_wall(const Maze& maze, WallOrder order) {
  std::vector<Wall> walls;
  walls.reserve(std::size_t{2} * maze.square_count());
  for (int square = 0; square < maze.square_count(); ++square) {
    for (const Side side : {Side::right, Side::bottom}) {
      const auto other = maze.neighbor(square, side);
      if (other) walls.push_back({order.key(square, side), square, *other});
    }
  }
  return {std::move(walls), maze.square_count()};
}

void sort_by_key(std::vector<Wall>& walls) {
  std::sort(walls.begin(), walls.end(), [](const Wall& a, const Wall& b) { return a.key < b.key; });
}

}  // namespace mazehex
