// Watches how a file's moves fall into lines, for signs that they are not the moves meant.

#pragma once

#include <cstdint>
#include <vector>

#include "mazehex/note.hpp"

namespace mazehex {

/// It keeps counts alone, so it does not grow with the file. A row is a line that has a move.
class MoveTable {
 public:
  void add(std::int64_t line, int cell);

  /// Notes a first column that counts the rows, and the first short row among pairs.
  std::vector<Note> doubts() const;

 private:
  std::int64_t first_line_ = 0;
  std::int64_t line_ = 0;
  std::int64_t rows_ = 0;
  std::int64_t width_ = 0;  // of the current row
  std::int64_t widest_ = 0;

  std::int64_t counted_rows_ = 0;       // at the top, which start with 1, 2, 3 and so on
  std::int64_t counted_wide_rows_ = 0;  // those of them with several moves

  std::int64_t wide_rows_ = 0;
  std::int64_t short_rows_ = 0;  // with one move, and with a row below them
  std::int64_t first_short_line_ = 0;
};

}  // namespace mazehex
