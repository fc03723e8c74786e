#include "mazehex/maze_generator.hpp"

#include <algorithm>
#include <mutex>
#include <ostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "../walls/parallel.hpp"
#include "../walls/tile_grid.hpp"
#include "../walls/wall_order.hpp"
#include "mazehex/disjoint_set.hpp"

namespace mazehex {
namespace {

/// Kruskal's algorithm: try the walls in order, and if a wall's squares are in different sets,
/// unite them and knock it out, until one set is left. Returns the walls that had to be put off.
///
/// It runs on one tile at a time, which fits in the cache. `port` holds, for each set, one of its
/// squares that touches another tile, if it has any. The maze is the same as without tiles:
/// - Squares that are joined within the tile are joined in the whole maze too: the wall stays.
/// - A set with no port cannot have been joined to anything by way of other tiles: the wall goes.
/// - Two sets with ports may have been. They are joined after this wall either way, so unite them,
///   and leave it to a last run, on the ports alone, to tell whether this wall did it.
std::vector<Wall> knock_out_walls(Maze& maze, std::vector<Wall> walls, std::vector<int> port) {
  sort_by_key(walls);
  DisjointSet sets(static_cast<int>(port.size()));
  std::vector<Wall> put_off;
  for (const Wall& wall : walls) {
    const int a = sets.find(wall.a);
    const int b = sets.find(wall.b);
    if (a == b) continue;
    sets.unite(a, b);
    if (port[a] == no_port || port[b] == no_port) {
      maze.knock_out(wall.square(), wall.side());
    } else {
      put_off.push_back({wall.key, port[a], port[b]});
    }
    port[a] = port[b] = std::max(port[a], port[b]);  // no_port is the lowest
    if (sets.set_count() == 1) break;
  }
  return put_off;
}

}  // namespace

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
  const TileGrid tiles(size_, tiling.tile_size, WallOrder(seed_));
  Maze maze(size_);
  std::vector<Wall> unsettled;
  std::int64_t done = 0;
  std::mutex mutex;  // for those two; each tile has its squares of the maze to itself
  run_in_parallel(tiles.count(), tiling.threads, [&](int number) {
    const Tile tile = tiles[number];
    const std::vector<Wall> put_off =
        knock_out_walls(maze, tiles.inner_walls(tile), tiles.ports(tile));
    const std::vector<Wall> between = tiles.walls_to_next_tiles(tile);
    const std::lock_guard lock(mutex);
    unsettled.insert(unsettled.end(), put_off.begin(), put_off.end());
    unsettled.insert(unsettled.end(), between.begin(), between.end());
    if (progress) progress(static_cast<int>(100 * ++done / tiles.count()));
  });
  // The whole maze has no ports, so this time nothing is put off.
  knock_out_walls(maze, std::move(unsettled), std::vector<int>(tiles.port_limit(), no_port));
  return maze;
}

void MazeGenerator::print(std::ostream& out) const { out << generate(); }

}  // namespace mazehex
