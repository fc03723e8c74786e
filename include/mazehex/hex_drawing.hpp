// Pictures of a Hex board, and the result of its game.

#pragma once

#include <iosfwd>

#include "mazehex/hex_board.hpp"

namespace mazehex {

/// With color, ANSI codes paint the stones and the edges, and the winning chain stands out.
enum class Color { off, on };

/// With dots, each row is labelled with the number of its first cell.
enum class FreeCells { dots, numbers };

/// Draws the board as a rhombus, under a line that says whose edges are whose.
void draw_board(std::ostream& out, const HexBoard& board, Color color, FreeCells free_cells);

/// Prints the board, any winning chain, and a last line such as "Blue wins after 37 moves."
void print_result(std::ostream& out, const HexBoard& board, Color color = Color::off);

}  // namespace mazehex
