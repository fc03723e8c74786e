// Takes turns at a terminal, and words the error for a taken cell.

#include "hex_play.hpp"

#include <iostream>
#include <vector>

#include "../reading/lower_case.hpp"
#include "input.hpp"
#include "system.hpp"

namespace mazehex::cli {
namespace {

std::string already_taken(int cell, Player owner) {
  return "cell " + std::to_string(cell) + " is already taken by " + name(owner);
}

class LiveGame {
 public:
  LiveGame(int size, std::istream& keys, std::ostream& screen)
      : board_(size), keys_(keys), screen_(screen) {}

  const HexBoard& play(Color color) {
    screen_ << "Type the number of a free cell, undo, or quit (or press " << end_of_input_keys()
            << ").\n\n";
    for (bool playing = true; playing; screen_ << '\n') {
      draw_board(screen_, board_, color, FreeCells::numbers);
      playing = take_turn() && !board_.winner();
    }
    show_moves();
    return board_;
  }

 private:
  // Asks until a stone is played or taken back. Returns false if the players stop.
  bool take_turn() {
    for (std::string line;;) {
      screen_ << name(board_.next_player()) << "'s move: " << std::flush;
      if (!std::getline(keys_, line)) return false;
      line.erase(line.find_last_not_of(" \t\r") + 1).erase(0, line.find_first_not_of(" \t"));
      if (lower_case(line) == "quit") return false;
      if (lower_case(line) == "undo" ? undo() : put_stone(line)) return true;
    }
  }

  bool put_stone(const std::string& typed) try {
    const int cell = parse_number("a move", typed, 1, board_.cell_count());
    if (board_.play(cell) != MoveResult::played) {
      return mistake(already_taken(cell, *board_.owner(cell)));
    }
    moves_.push_back(cell);
    return true;
  } catch (const UsageError& error) {
    return mistake(error.what() + std::string("; or type undo or quit"));
  }

  // A DisjointSet cannot undo a union, so the other moves are played again on a new board.
  bool undo() {
    if (moves_.empty()) return mistake("there is no move to take back");
    moves_.pop_back();
    board_ = HexBoard(board_.size());
    for (const int cell : moves_) board_.play(cell);
    return true;
  }

  bool mistake(const std::string& cause) {
    screen_ << "hex: " << cause << '\n';
    return false;
  }

  // The moves get a line of their own, so that the line can be saved as a move file.
  void show_moves() {
    if (moves_.empty()) return;
    std::string line;
    for (const int cell : moves_) line += (line.empty() ? "" : " ") + std::to_string(cell);
    screen_ << "The moves, to save in a file:\n" << line << "\n\n";
  }

  HexBoard board_;
  std::vector<int> moves_;
  std::istream& keys_;
  std::ostream& screen_;
};

}  // namespace

void flag_taken_cell(const TakenCell& taken, const HexBoard& board) {
  tell("line " + std::to_string(taken.line) + ": " + already_taken(taken.cell, taken.owner) +
       ", so it is still " + name(board.next_player()) + "'s turn");
}

Status play_at_terminal(const HexOptions& options) {
  // Prompts belong on standard error, unless only standard output reaches the players.
  const bool on_stdout = !is_terminal(Stream::error) && is_terminal(Stream::output);
  Input keys(options.file);
  LiveGame game(options.size, keys.stream(), on_stdout ? std::cout : std::cerr);
  const Color color = color_for(on_stdout ? Stream::output : Stream::error, options.color);
  const HexBoard& board = game.play(color);
  if (is_terminal(Stream::error) && !is_terminal(Stream::output))
    print_result(std::cerr, board, color);
  print_result(std::cout, board, color_for(Stream::output, options.color));
  return Status::success;
}

}  // namespace mazehex::cli
