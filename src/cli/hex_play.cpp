#include "hex_play.hpp"

#include <iostream>

namespace mazehex {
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
      const int cell = cli::parse_number("a move", line, 1, board.cell_count());
      if (board.play(cell) == MoveResult::played) return true;
      std::cerr << "hex: " << already_taken(cell, *board.owner(cell)) << '\n';
    } catch (const cli::UsageError& mistake) {
      std::cerr << "hex: " << mistake.what() << '\n';
    }
  }
}

}  // namespace

cli::Status play_file(HexBoard& board, std::istream& moves) {
  const Unplayed unplayed = board.read_moves(moves, [&](const TakenCell& taken) {
    std::cerr << "hex: line " + std::to_string(taken.line) + ": " +
                     already_taken(taken.cell, taken.owner) + ", so it is still " +
                     name(board.next_player()) + "'s turn\n";
  });
  if (unplayed.line_after_win) {
    std::cerr << "hex: line " << *unplayed.line_after_win
              << ": note: the game is already won, so the rest is not played\n";
  }
  return unplayed.taken_cells == 0 ? cli::Status::success : cli::Status::failure;
}

cli::Status play_at_terminal(HexBoard& board, Color color) {
  std::cout << "Type the number of a free cell. Ctrl-D ends the game.\n\n";
  for (bool playing = true; playing; std::cout << '\n') {
    draw_board(std::cout, board, color, FreeCells::numbers);
    playing = take_turn(board) && !board.winner();
  }
  return cli::Status::success;
}

}  // namespace mazehex
