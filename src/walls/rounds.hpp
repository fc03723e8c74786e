// Borůvka's rounds, which settle most of a tile's walls without sorting them.

#pragma once

#include "wall_order.hpp"

namespace mazehex {

/// Knocks out walls until every item is joined to a port, and returns the walls that then stand
/// between two ports. The ports are the first `port_count` items; any other item must have all
/// its walls in the list, which must be in the order of the walls' numbers.
std::vector<Wall> join_items_to_ports(Maze& maze, WallsToTry tile, int port_count);

}  // namespace mazehex
