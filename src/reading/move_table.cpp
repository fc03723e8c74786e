// Spots numbered lines and empty fields, both of which still make a legal game.

#include "move_table.hpp"

#include <algorithm>

namespace mazehex {

void MoveTable::add(std::int64_t line, int cell) {
  if (line != line_) {
    if (rows_ == 0) first_line_ = line;
    if (width_ == 1 && ++short_rows_ == 1) first_short_line_ = line_;
    if (counted_rows_ == rows_ && cell == rows_ + 1) ++counted_rows_;
    ++rows_;
    line_ = line;
    width_ = 0;
  }
  widest_ = std::max(widest_, ++width_);
  if (width_ == 2) ++wide_rows_;
  if (width_ == 2 && counted_rows_ == rows_) ++counted_wide_rows_;
}

std::vector<Note> MoveTable::doubts() const {
  std::vector<Note> notes;
  // Not every row need be wide: a comment or a blank line that was numbered leaves a short one.
  if (counted_rows_ >= 3 && counted_wide_rows_ >= 2) {
    notes.push_back({first_line_,
                     "the first column counts 1, 2, 3 and is played as moves; if it only numbers "
                     "the lines, leave it out"});
  }
  if (widest_ == 2 && short_rows_ > 0 && short_rows_ <= wide_rows_) {
    notes.push_back({first_short_line_,
                     "this row has one move, in a table of pairs; if one is missing, the colors "
                     "are swapped from here on"});
  }
  return notes;
}

}  // namespace mazehex
