// Runs Kruskal's algorithm within each tile, as far as the tile alone can decide.

#include "walls.hpp"

#include <algorithm>
#include <climits>
#include <mutex>
#include <stdexcept>

#include "mazehex/disjoint_set.hpp"
#include "parallel.hpp"
#include "tile_grid.hpp"

namespace mazehex {
namespace {

/// Tries one tile's walls in order, and returns those that had to be put off. `port` holds, for
/// each set, one of its squares that touches another tile, if it has any.
///
/// The maze is the same as without tiles:
/// - Squares that are joined within the tile are joined in the whole maze too: the wall stays.
/// - A set with no port cannot have been joined to anything by way of other tiles: the wall goes.
/// - Two sets with ports may have been. They are joined after this wall either way, so unite them,
///   and leave it to the last run, on the ports alone, to tell whether this wall did it.
std::vector<Wall> settle_tile(Maze& maze, std::vector<Wall> walls, std::vector<int> port) {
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

WallsToTry settle_in_tiles(Maze& maze, WallOrder order, const Tiling& tiling,
                           const std::function<void(int)>& progress) {
  const TileGrid tiles(maze.size(), tiling.tile_size, order);
  std::vector<Wall> unsettled;
  std::int64_t done = 0;
  std::mutex mutex;  // for those two; each tile has its squares of the maze to itself
  run_in_parallel(tiles.count(), tiling.threads, [&](int number) {
    const Tile tile = tiles[number];
    const std::vector<Wall> put_off = settle_tile(maze, tiles.inner_walls(tile), tiles.ports(tile));
    const std::vector<Wall> between = tiles.walls_to_next_tiles(tile);
    const std::lock_guard lock(mutex);
    unsettled.insert(unsettled.end(), put_off.begin(), put_off.end());
    unsettled.insert(unsettled.end(), between.begin(), between.end());
    if (progress) progress(static_cast<int>(100 * ++done / tiles.count()));
  });
  return {std::move(unsettled), static_cast<int>(tiles.port_limit())};
}

}  // namespace

void check(const Tiling& tiling, int maze_size) {
  if (tiling.tile_size < 1 || tiling.threads.value_or(1) < 1) {
    throw std::invalid_argument("MazeGenerator: the tile size and the threads must be at least 1");
  }
  if (TileGrid(maze_size, tiling.tile_size, WallOrder(0)).port_limit() > INT_MAX) {
    throw std::invalid_argument("MazeGenerator: the tiles are too small for a maze this large");
  }
}

WallsToTry shuffled_walls(Maze& maze, std::uint64_t seed, const Tiling& tiling,
                          const std::function<void(int)>& progress) {
  const WallOrder order(seed);
  const bool is_one_tile = maze.size() <= tiling.tile_size;
  WallsToTry found =
      is_one_tile ? every_wall(maze, order) : settle_in_tiles(maze, order, tiling, progress);
  sort_by_key(found.walls);
  if (is_one_tile && progress) progress(100);
  return found;
}

}  // namespace mazehex
