// The Hex assignment: a board that knows, after every move, whether a player has won.

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "mazehex/disjoint_set.hpp"
#include "mazehex/note.hpp"

namespace mazehex {

enum class Player : std::uint8_t { blue, red };
enum class Edge { right, left, top, bottom };
enum class MoveResult { played, cell_taken, game_over };
class Neighbors;
struct TakenCell;

/// Blue moves first and joins left to right. Red joins top to bottom. Each cell and each edge is an
/// item of a DisjointSet, so a player has won once both of their edges are in one set.
/// Cells are numbered by rows from 1. Passing a cell that does not exist throws std::out_of_range.
class HexBoard {
 public:
  static constexpr int default_size = 11;
  static constexpr int max_size = 1000;

  /// A size outside 1 .. max_size throws std::invalid_argument.
  explicit HexBoard(int size = default_size);

  /// Puts down the next player's stone, in almost constant time and without allocating memory.
  /// Unless the result is `played`, nothing changes.
  MoveResult play(int cell);

  /// Calls play() for each move of a file, until a player wins or the file ends.
  /// For a move on a taken cell it calls `flag`, and the same player moves again. It calls `note`
  /// when it skips a title, or whatever follows the win.
  /// A word that is not a cell, a file with no moves, or a failed read throws std::runtime_error.
  /// So does a file that could be misread (see the README). The board is then not to be trusted.
  /// A stream buffer can report a failed read in two ways: it can throw, or it can end the input
  /// and leave EIO, EISDIR or ECONNRESET in errno.
  /// Defined in src/reading/hex_reading.cpp.
  void read_moves(std::istream& in, const std::function<void(const TakenCell&)>& flag = {},
                  const OnNote& note = {});

  int size() const { return size_; }
  int cell_count() const { return size_ * size_; }
  int move_count() const { return move_count_; }
  Player next_player() const { return move_count_ % 2 == 0 ? Player::blue : Player::red; }
  std::optional<Player> winner() const { return winner_; }
  std::optional<Player> owner(int cell) const;

  /// An edge's item in the DisjointSet. The edges come after the cells: 122 to 125 on 11 x 11.
  int item(Edge edge) const { return cell_count() + 1 + static_cast<int>(edge); }

  /// Lists the cells that touch this cell, and then any of the player's own edges that it lies on.
  Neighbors neighbors(int cell, Player player) const;

  /// A shortest chain of the winner's stones between their two edges, starting at the left or the
  /// top. It is empty if nobody has won.
  /// Defined in src/tools/winning_chain.cpp.
  std::vector<int> winning_chain() const;

 private:
  void check_range(int cell) const;
  std::pair<int, int> edges_of(Player player) const;

  int size_;
  DisjointSet groups_;                         // the cells and the edges; item 0 is unused
  std::vector<std::optional<Player>> owners_;  // who owns each cell and each edge
  int move_count_ = 0;
  std::optional<Player> winner_;
};

/// A list of up to six cells and edges. Unlike a vector, it allocates no memory.
class Neighbors {
 public:
  /// Adding a seventh item throws std::out_of_range, and changes nothing.
  void add(int item) {
    items_.at(count_) = item;
    ++count_;
  }
  const int* begin() const { return items_.data(); }
  const int* end() const { return items_.data() + count_; }

 private:
  std::array<int, 6> items_{};
  int count_ = 0;
};

/// A move, on this line of a file, to a cell that already has a stone.
struct TakenCell {
  std::int64_t line;
  int cell;
  Player owner;
};

inline std::string name(Player player) { return player == Player::blue ? "Blue" : "Red"; }

}  // namespace mazehex
