// Gets a maze's walls ready for the loop. A large maze is settled a tile at a time, in the cache.

#include "walls.hpp"

#include <climits>
#include <mutex>
#include <stdexcept>

#include "mazehex/disjoint_set.hpp"
#include "parallel.hpp"
#include "rounds.hpp"
#include "tile_grid.hpp"

namespace mazehex {
namespace {

/// Settles all that a tile can decide alone, and returns its other walls, between ports.
std::vector<Wall> settle_tile(Maze& maze, TileWalls tile) {
  const int port_count = static_cast<int>(tile.ports.size());
  std::vector<Wall> walls = join_items_to_ports(maze, std::move(tile.inner), port_count);
  sort_by_key(walls);

  // A wall that closes a loop within the tile stays. Any other may close one by way of other tiles.
  DisjointSet sets(port_count);
  std::vector<Wall> put_off;
  for (const Wall& wall : walls) {
    if (sets.unite(wall.a, wall.b)) {
      put_off.push_back({wall.key, tile.ports[wall.a], tile.ports[wall.b]});
    }
  }
  return put_off;
}

WallsToTry settle_in_tiles(Maze& maze, WallOrder order, const Tiling& tiling,
                           const std::function<void(int)>& progress) {
  const TileGrid tiles(maze.size(), tiling.tile_size);
  std::vector<Wall> unsettled;
  std::int64_t done = 0;
  std::mutex mutex;  // for those two; taking one shade at a time keeps threads apart in the maze
  for (const Shade shade : {Shade::dark, Shade::light}) {
    run_in_parallel(tiles.count(), tiling.threads, [&](int number) {
      if (tiles[number].shade != shade) return;
      const std::vector<Wall> put_off = settle_tile(maze, tiles.walls(tiles[number], order));
      const std::lock_guard lock(mutex);
      unsettled.insert(unsettled.end(), put_off.begin(), put_off.end());
      if (progress) progress(static_cast<int>(100 * ++done / tiles.count()));
    });
  }
  return {std::move(unsettled), static_cast<int>(tiles.port_limit())};
}

}  // namespace

void check(const Tiling& tiling, int maze_size) {
  if (tiling.tile_size < 1 || tiling.threads.value_or(1) < 1) {
    throw std::invalid_argument("MazeGenerator: the tile size and the threads must be at least 1");
  }
  if (TileGrid(maze_size, tiling.tile_size).port_limit() > INT_MAX) {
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
