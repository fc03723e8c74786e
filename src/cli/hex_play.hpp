#pragma once

#include "mazehex/hex_drawing.hpp"
#include "program.hpp"

namespace mazehex {

/// Plays a move file, and tells standard error what could not be played. A taken cell is a failure.
cli::Status play_file(HexBoard& board, std::istream& moves);

/// Lets two people play until the win or the end of the input. A mistake only asks again.
cli::Status play_at_terminal(HexBoard& board, Color color);

}  // namespace mazehex
