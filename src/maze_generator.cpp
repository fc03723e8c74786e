#include "mazehex/maze_generator.hpp"

#include <algorithm>
#include <ostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "mazehex/disjoint_set.hpp"
#include "wall_order.hpp"

namespace mazehex {

MazeGenerator::MazeGenerator(int size, std::uint64_t seed) : size_(size), seed_(seed) {
  if (size < min_size || size > Maze::max_size) {
    throw std::invalid_argument("MazeGenerator: the size must be from " + std::to_string(min_size) +
                                " to " + std::to_string(Maze::max_size));
  }
}

Maze MazeGenerator::generate() const {
  Maze maze(size_);
  const WallOrder order(seed_);
  std::vector<Wall> walls;
  for (int square = 0; square < maze.square_count(); ++square) {
    for (const Side side : {Side::right, Side::bottom}) {
      if (const auto other = maze.neighbor(square, side)) {
        walls.push_back({order.key(square, side), square, *other});
      }
    }
  }
  std::sort(walls.begin(), walls.end(), [](Wall x, Wall y) { return x.key < y.key; });

  DisjointSet sets(maze.square_count());
  for (const Wall& wall : walls) {
    if (sets.unite(wall.a, wall.b)) maze.knock_out(wall.square(), wall.side());
    if (sets.set_count() == 1) break;
  }
  return maze;
}

void MazeGenerator::print(std::ostream& out) const { out << generate(); }

}  // namespace mazehex
