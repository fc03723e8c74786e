// Boruvka's rounds, which settle most of a tile's walls without sorting them.

#pragma once

#include "wall_order.hpp"

namespace mazehex {

/// Knocks out walls until every item is joined to a port, and returns the walls that then stand
/// between two ports. The ports are the first `port_count` items. The list must be in the order of
/// the walls' numbers, and hold every wall of the other items that is not sure to stay.
std::vector<Wall> join_items_to_ports(Maze& maze, WallsToTry tile, int port_count);

}  // namespace mazehex
