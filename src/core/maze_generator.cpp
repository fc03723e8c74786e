// The maze assignment: knock out walls between different sets until one set is left.

#include "mazehex/maze_generator.hpp"

#include <ostream>
#include <stdexcept>
#include <string>

#include "../walls/tiles.hpp"
#include "../walls/wall_order.hpp"
#include "mazehex/disjoint_set.hpp"

namespace mazehex {

MazeGenerator::MazeGenerator(int size, std::uint64_t seed) : size_(size), seed_(seed) {
  if (size < min_size || size > Maze::max_size) {
    throw std::invalid_argument("MazeGenerator: the size must be from " + std::to_string(min_size) +
                                " to " + std::to_string(Maze::max_size));
  }
}

Maze MazeGenerator::generate(const Tiling& tiling, const std::function<void(int)>& progress) const {
  if (tiling.tile_size < 1 || tiling.threads.value_or(1) < 1) {
    throw std::invalid_argument("MazeGenerator: the tile size and the threads must be at least 1");
  }
  Maze maze(size_);
  const WallOrder order(seed_);  // gives each wall a random key, so that sorting shuffles them

  // A wall parts two items, a and b: the squares on either side of it. A large maze gets a head
  // start, which settles most walls just as the loop would and hands back the rest.
  const bool fits_one_tile = size_ <= tiling.tile_size;
  auto [walls, item_count] =
      fits_one_tile ? every_wall(maze, order) : settle_in_tiles(maze, order, tiling, progress);
  sort_by_key(walls);

  // unite() is false if a path already joins the two, and a second path would make a loop.
  DisjointSet sets(item_count);
  for (const Wall& wall : walls) {
    if (sets.unite(wall.a, wall.b)) maze.knock_out(wall.square(), wall.side());
    if (sets.set_count() == 1) break;
  }

  if (fits_one_tile && progress) progress(100);
  return maze;
}

void MazeGenerator::print(std::ostream& out) const { out << generate(); }

}  // namespace mazehex
