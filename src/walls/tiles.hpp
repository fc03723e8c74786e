// A head start for a large maze: most walls are settled a tile at a time, in the cache.

#pragma once

#include <functional>

#include "mazehex/tiling.hpp"
#include "wall_order.hpp"

namespace mazehex {

/// Knocks out the walls that are sure to go, forgets those that are sure to stay, and returns the
/// rest. Kruskal's algorithm on those then gives the maze that it would have given on every wall.
/// Tells `progress` what percentage of the tiles is done, from any thread but one at a time.
WallsToTry settle_in_tiles(Maze& maze, WallOrder order, const Tiling& tiling,
                           const std::function<void(int)>& progress);

}  // namespace mazehex
