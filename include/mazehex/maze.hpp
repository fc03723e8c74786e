// A maze: a grid of squares, each a hex digit that says which of its four walls stand.

#pragma once

#include <array>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "mazehex/note.hpp"

namespace mazehex {

/// A side of a square. Its value is what a wall on that side adds to the square's hex digit.
enum class Side : std::uint8_t { right = 1, bottom = 2, left = 4, top = 8 };

/// Squares are numbered by rows from 0. The start is the left side of the first square, and the
/// exit is the right side of the last.
/// Passing a square that does not exist throws std::out_of_range.
class Maze {
 public:
  static constexpr int max_size = 40'000;  // so that an int can number the squares

  /// Makes a maze in which every wall stands, except at the start and the exit. For a size of 3,
  /// its rows are BFF, FFF and FFE.
  /// A size outside 1 .. max_size throws std::invalid_argument.
  explicit Maze(int size);

  /// Reads N rows of N hex digits, without checking that the walls make a legal maze. A title above
  /// the rows is skipped, and reported to `note`. Any other input throws std::runtime_error, with a
  /// message that names the line. A failed read throws std::runtime_error too.
  /// A stream buffer can report a failed read in two ways: it can throw, or it can end the input
  /// and leave EIO, EISDIR or ECONNRESET in errno.
  /// Defined in src/reading/maze_reading.cpp.
  static Maze read(std::istream& in, const OnNote& note = {});

  int size() const { return size_; }
  int square_count() const { return size_ * size_; }
  bool has_wall(int square, Side side) const;

  /// The next square on that side. There is none if that side is part of the maze's outer wall.
  std::optional<int> neighbor(int square, Side side) const;

  /// Removes a wall from both of the squares that share it.
  void knock_out(int square, Side side);

  /// Prints each row on its own line, with one upper-case hex digit for each square.
  friend std::ostream& operator<<(std::ostream& out, const Maze& maze);

 private:
  Maze(int size, std::vector<std::uint8_t> digits) : size_(size), digits_(std::move(digits)) {}

  void check_range(int square) const;
  void open(int square, Side side);

  int size_;
  std::vector<std::uint8_t> digits_;
};

inline constexpr std::array all_sides{Side::right, Side::bottom, Side::left, Side::top};

constexpr int bit(Side side) { return static_cast<int>(side); }

constexpr Side opposite(Side side) {
  if (side == Side::right) return Side::left;
  if (side == Side::left) return Side::right;
  return side == Side::top ? Side::bottom : Side::top;
}

// The functions below run for every square, so they are here, where the compiler can inline them.

inline bool Maze::has_wall(int square, Side side) const {
  check_range(square);
  return (digits_[square] & bit(side)) != 0;
}

inline std::optional<int> Maze::neighbor(int square, Side side) const {
  check_range(square);
  const int row = square / size_;
  const int column = square % size_;
  if (side == Side::right && column < size_ - 1) return square + 1;
  if (side == Side::bottom && row < size_ - 1) return square + size_;
  if (side == Side::left && column > 0) return square - 1;
  if (side == Side::top && row > 0) return square - size_;
  return std::nullopt;
}

inline void Maze::knock_out(int square, Side side) {
  if (const auto other = neighbor(square, side)) open(*other, opposite(side));
  open(square, side);
}

inline void Maze::open(int square, Side side) {
  digits_[square] = static_cast<std::uint8_t>(digits_[square] & ~bit(side));
}

inline void Maze::check_range(int square) const {
  if (square >= 0 && square < static_cast<int>(digits_.size())) return;
  throw std::out_of_range("Maze: no such square");
}

}  // namespace mazehex
