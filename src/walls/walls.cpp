// Gets the walls ready for the main loop, which is the one in MazeGenerator::generate.
//
// To settle a wall is to decide whether it is knocked out or stays. Most walls of a large maze are
// settled here, one tile at a time, because a tile fits in the processor's cache and threads can
// take different tiles. The main loop gets the rest, and its items are the ports: the squares on
// the rim of a tile.

#include "walls.hpp"

#include <mutex>
#include <stdexcept>

#include "mazehex/disjoint_set.hpp"
#include "parallel.hpp"
#include "rounds.hpp"
#include "tile_grid.hpp"

namespace mazehex {
namespace {

/// Settles the walls that a tile can decide alone, and returns the others for the main loop.
std::vector<Wall> settle_tile(Maze& maze, TileWalls tile) {
  const int port_count = static_cast<int>(tile.ports.size());
  std::vector<Wall> walls = join_items_to_ports(maze, std::move(tile.inner), port_count);
  sort_by_key(walls);

  // A wall stays if its two sides are already joined within the tile. Any other wall is put off,
  // because its sides may yet turn out to be joined through other tiles.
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
  std::mutex mutex;  // guards `unsettled` and `done`
  // The maze needs no lock: tiles of one shade never change the same square.
  for (const Shade shade : {Shade::dark, Shade::light}) {
    run_in_parallel(tiles.count(), tiling.threads, [&](int number) {
      if (tiles[number].shade != shade) return;
      const std::vector<Wall> put_off = settle_tile(maze, tiles.walls(tiles[number], order));
      const std::lock_guard lock(mutex);
      unsettled.insert(unsettled.end(), put_off.begin(), put_off.end());
      if (progress) progress(static_cast<int>(100 * ++done / tiles.count()));
    });
  }
  return {std::move(unsettled), tiles.port_count()};
}

}  // namespace

void check(const Tiling& tiling) {
  if (tiling.tile_size < 1 || tiling.threads.value_or(1) < 1) {
    throw std::invalid_argument("MazeGenerator: the tile size and the threads must be at least 1");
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
