// Refuses a file whose lines may be numbered, since the numbers would be played as moves.

#pragma once

#include "text_reader.hpp"

namespace mazehex {

/// Watches for a first column that counts up from a cell of the board's top row.
class LineNumbers {
 public:
  /// `column` is 1 for the first move of a line, 2 for the second, and so on.
  void add_move(const Text& move, int cell, std::int64_t column) {
    if (rows_ == 0) {
      first_move_ = move;
      first_cell_ = cell;
    }
    if (column == 1 && cell != first_cell_ + rows_) is_counting_ = false;
    if (is_counting_) {
      if (column == 1) ++rows_;
      if (column == 2) ++wide_rows_;
    }
  }

  void check(int board_size) const {
    // It takes three rows that count up, and two of them must have another number. Not all need
    // one, because a comment or a blank line that was numbered leaves the number alone on its line.
    if (first_cell_ > board_size || rows_ < 3 || wide_rows_ < 2) return;
    throw Refusal(first_move_,
                  "starts a column that counts up by one (if these are line numbers, remove them; "
                  "if they are moves, put one move on each line)");
  }

 private:
  Text first_move_{};
  int first_cell_ = 0;
  bool is_counting_ = true;
  int rows_ = 0;       // the lines at the top of the file whose first moves count up
  int wide_rows_ = 0;  // those of them that have several moves
};

}  // namespace mazehex
