// Counts the rows and columns of a move file.

#pragma once

#include <algorithm>

#include "text_reader.hpp"

namespace mazehex {

/// A row is a line that has a move, and its length is its number of moves.
/// A single row has one move, and a wide row has several.
class Rows {
 public:
  void add_move(const Text& move) {
    if (move.line != latest_move_.line) {
      if (count_ > 0) end_row();
      ++count_;
      column_ = 0;
    }
    ++column_;
    if (column_ == 2) ++wide_count_;
    latest_move_ = move;
  }

  const Text& latest_move() const { return latest_move_; }
  /// The latest move's place in its row, counted from 1.
  std::int64_t column() const { return column_; }
  bool latest_row_is_longer_than_all_above() const { return column_ > longest_above_; }

  const Text& last_move_of_previous_row() const { return last_move_of_previous_row_; }
  bool previous_row_is_short() const { return previous_length_ < longest_above_; }

  std::int64_t count() const { return count_; }
  std::int64_t wide_count() const { return wide_count_; }
  std::int64_t longest() const { return std::max(longest_above_, column_); }

  /// These two leave out the last row, where a game may end after any move.
  std::int64_t single_count() const { return single_count_; }
  const Text& first_single_move() const { return first_single_move_; }

 private:
  void end_row() {
    last_move_of_previous_row_ = latest_move_;
    previous_length_ = column_;
    longest_above_ = std::max(longest_above_, column_);
    if (column_ == 1) {
      if (single_count_ == 0) first_single_move_ = latest_move_;
      ++single_count_;
    }
  }

  Text latest_move_{};
  std::int64_t column_ = 0;

  Text last_move_of_previous_row_{};
  std::int64_t previous_length_ = 0;
  std::int64_t longest_above_ = 0;  // the greatest length of the rows above the latest one

  std::int64_t count_ = 0;
  std::int64_t wide_count_ = 0;
  std::int64_t single_count_ = 0;
  Text first_single_move_{};
};

}  // namespace mazehex
