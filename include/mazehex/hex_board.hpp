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
struct Unplayed;

/// Blue moves first and joins left to right. Red joins top to bottom. Each cell and each edge is an
/// item of a DisjointSet, so a player has won once both of their edges are in one set.
/// Cells are numbered by rows from 1; any other number throws std::out_of_range.
class HexBoard {
 public:
  static constexpr int default_size = 11;
  static constexpr int max_size = 1000;

  /// A size outside 1 .. max_size throws std::invalid_argument.
  explicit HexBoard(int size = default_size);

  /// Puts down the next player's stone, in almost constant time and without allocating.
  /// Unless the result is `played`, nothing changes.
  MoveResult play(int cell);

  /// Calls play() for each move of a file up to the win. Any later words stay in the stream,
  /// provided that it can take back their first character, which may be up to four bytes.
  /// A taken cell is passed to `flag`, and the same player moves next. `note` is told what was
  /// skipped or is in doubt. Text that is no cell, or no move at all, throws std::runtime_error.
  /// Defined in src/reading/hex_reading.cpp.
  Unplayed read_moves(std::istream& in, const std::function<void(const TakenCell&)>& flag = {});
  Unplayed read_moves(std::istream& in, const std::function<void(const TakenCell&)>& flag,
                      const OnNote& note);

  int size() const { return size_; }
  int cell_count() const { return size_ * size_; }
  int move_count() const { return move_count_; }
  Player next_player() const { return move_count_ % 2 == 0 ? Player::blue : Player::red; }
  std::optional<Player> winner() const { return winner_; }
  std::optional<Player> owner(int cell) const;

  /// The edges are items numbered after the cells: 122 to 125 on 11 x 11.
  int item(Edge edge) const { return cell_count() + 1 + static_cast<int>(edge); }

  /// The cells that touch this one, then those of the player's own edges that do.
  Neighbors neighbors(int cell, Player player) const;

  /// A shortest chain of the winner's stones, from the left or the top. Empty without a winner.
  /// Defined in src/tools/winning_chain.cpp.
  std::vector<int> winning_chain() const;

 private:
  void check_range(int cell) const;
  std::pair<int, int> edges_of(Player player) const;

  int size_;
  DisjointSet groups_;                         // the cells and the edges; item 0 is unused
  std::vector<std::optional<Player>> owners_;  // of the same items
  int move_count_ = 0;
  std::optional<Player> winner_;
};

/// Up to six cells and edges, in ascending order. Unlike a vector, it allocates nothing.
class Neighbors {
 public:
  /// A seventh throws std::out_of_range, and changes nothing.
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

/// A move file's attempt on a cell that already has a stone.
struct TakenCell {
  std::int64_t line;
  int cell;
  Player owner;
};

/// What a move file held besides the moves that were played.
struct Unplayed {
  std::int64_t taken_cells = 0;
  std::optional<std::int64_t> line_after_win;  // where the file goes on
};

inline std::string name(Player player) { return player == Player::blue ? "Blue" : "Red"; }

}  // namespace mazehex
