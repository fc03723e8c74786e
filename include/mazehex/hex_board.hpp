#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "mazehex/disjoint_set.hpp"

namespace mazehex {

/// Blue moves first and joins left to right. Red joins top to bottom.
enum class Player : std::uint8_t { blue, red };

inline std::string name(Player player) { return player == Player::blue ? "Blue" : "Red"; }

enum class Edge { right, left, top, bottom };

enum class MoveResult { played, cell_taken, game_over };

/// Up to six cells and edges, in ascending order. Unlike a vector, it allocates nothing.
class Neighbors {
 public:
  void add(int item) { items_.at(count_++) = item; }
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

/// A game of Hex. Cells are numbered by rows from 1; any other number throws std::out_of_range.
class HexBoard {
 public:
  static constexpr int default_size = 11;
  static constexpr int max_size = 1000;

  /// A size outside 1 .. max_size throws std::invalid_argument.
  explicit HexBoard(int size = default_size);

  /// Puts down the next player's stone, in almost constant time and without allocating.
  /// Unless the result is `played`, nothing changes.
  MoveResult play(int cell);

  /// Plays a move file up to the win. A taken cell is passed to `flag`, and the same player moves
  /// next. Text that is no cell, or a file with no move, throws std::runtime_error.
  Unplayed read_moves(std::istream& in, const std::function<void(const TakenCell&)>& flag = {});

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
  std::vector<int> winning_chain() const;

 private:
  int checked(int cell) const;
  std::pair<int, int> edges_of(Player player) const;

  // Two bits an item keep the largest board in the cache.
  static std::size_t bit(int item, Player player) { return 2UL * item + static_cast<int>(player); }

  int size_;
  DisjointSet groups_;      // the cells and the edges; item 0 is unused
  std::vector<bool> owns_;  // by bit()
  int move_count_ = 0;
  std::optional<Player> winner_;
};

}  // namespace mazehex
