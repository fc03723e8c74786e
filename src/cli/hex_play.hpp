// What `hex` says to the players.

#pragma once

#include "hex_options.hpp"

namespace mazehex::cli {

/// Tells of a move file's attempt on a taken cell, and whose turn it still is.
void flag_taken_cell(const TakenCell& taken, const HexBoard& board);

/// Lets two people play, and undo, until one wins or they quit. A mistake only asks again.
/// If standard output is redirected, it gets the result alone.
Status play_at_terminal(const HexOptions& options);

}  // namespace mazehex::cli
