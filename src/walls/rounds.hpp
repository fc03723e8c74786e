// Decides most of a tile's walls without sorting them.

#pragma once

#include "wall_order.hpp"

namespace mazehex {

/// Knocks out walls until every item is joined to a port, which is a square on the tile's rim.
/// Returns the walls that are still undecided, each of which now stands between two ports.
///
/// The ports must be the first `port_count` items. The walls must be in the order of their numbers.
/// A wall of an item that is not a port may be missing from the list only if it is known to stay.
std::vector<Wall> join_items_to_ports(Maze& maze, WallsToTry tile, int port_count);

}  // namespace mazehex
