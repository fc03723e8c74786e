// What `hex` says to the players.

#pragma once

#include "hex_options.hpp"

namespace mazehex::cli {

/// Tells of a move file's attempt on a taken cell, and whose turn it still is.
void flag_taken_cell(const TakenCell& taken, const HexBoard& board);

/// Lets two people play until the win or the end of the input, and prints the result.
/// A mistake only asks again.
Status play_at_terminal(const HexOptions& options);

}  // namespace mazehex::cli
