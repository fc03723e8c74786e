// Takes turns at a terminal, and words the error for a taken cell.

#include "hex_play.hpp"

#include <iostream>

namespace mazehex::cli {
namespace {

std::string already_taken(int cell, Player owner) {
  return "cell " + std::to_string(cell) + " is already taken by " + name(owner);
}

// Asks until a stone is played. Returns false at the end of the input.
bool take_turn(HexBoard& board) {
  for (std::string line;;) {
    std::cout << name(board.next_player()) << "'s move: " << std::flush;
    if (!std::getline(std::cin, line)) return false;
    line.erase(line.find_last_not_of(" \t\r") + 1).erase(0, line.find_first_not_of(" \t"));
    try {
      const int cell = parse_number("a move", line, 1, board.cell_count());
      if (board.play(cell) == MoveResult::played) return true;
      tell(already_taken(cell, *board.owner(cell)));
    } catch (const UsageError& mistake) {
      tell(mistake.what());
    }
  }
}

}  // namespace

void flag_taken_cell(const TakenCell& taken, const HexBoard& board) {
  tell("line " + std::to_string(taken.line) + ": " + already_taken(taken.cell, taken.owner) +
       ", so it is still " + name(board.next_player()) + "'s turn");
}

Status play_at_terminal(const HexOptions& options) {
  HexBoard board(options.size);
  const Color color = color_for(stdout, options.color);
  std::cout << "Type the number of a free cell. Ctrl-D ends the game.\n\n";
  for (bool playing = true; playing; std::cout << '\n') {
    draw_board(std::cout, board, color, FreeCells::numbers);
    playing = take_turn(board) && !board.winner();
  }
  print_result(std::cout, board, color);
  return Status::success;
}

}  // namespace mazehex::cli
