// The maze assignment: knock out walls between different sets until one set is left.

#include "mazehex/maze_generator.hpp"

#include <ostream>
#include <stdexcept>
#include <string>

#include "../walls/walls.hpp"
#include "mazehex/disjoint_set.hpp"

namespace mazehex {

MazeGenerator::MazeGenerator(int size, std::uint64_t seed) : size_(size), seed_(seed) {
  if (size < min_size || size > Maze::max_size) {
    throw std::invalid_argument("MazeGenerator: the size must be from " + std::to_string(min_size) +
                                " to " + std::to_string(Maze::max_size));
  }
}

Maze MazeGenerator::generate(const Tiling& tiling, const std::function<void(int)>& progress) const {
  check(tiling);
  Maze maze(size_);

  // For a small maze, this lists all the walls in a random order, and each square is an item.
  // For a large one, it also knocks out most of the walls that have to go, and lists only those
  // that are still undecided. An item is then a group of squares that are already joined.
  const auto [walls, item_count] = shuffled_walls(maze, seed_, tiling, progress);

  // unite() returns false if a path already joins the two sides of the wall. That wall stays,
  // because a second path would make a loop.
  DisjointSet sets(item_count);
  for (const Wall& wall : walls) {
    if (sets.unite(wall.a, wall.b)) maze.knock_out(wall.square(), wall.side());
    if (sets.set_count() == 1) break;
  }
  return maze;
}

void MazeGenerator::print(std::ostream& out) const { out << generate(); }

}  // namespace mazehex
