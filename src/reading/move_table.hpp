// Spots numbered lines and missing moves, both of which still make a legal game.

#pragma once

#include <algorithm>

#include "mazehex/note.hpp"
#include "text_reader.hpp"

namespace mazehex {

/// Watches how a file's moves fall into rows and fields. A row is a line that has a move.
class MoveTable {
 public:
  /// Takes the separators that a line has before a move, or at its end.
  void add_gap(std::int64_t line, std::string_view gap) {
    commas_ = std::count_if(gap.begin(), gap.end(), [](char c) { return c == ',' || c == ';'; });
    const bool is_empty_field = commas_ == 0 && gap.find("\"\"") != std::string_view::npos;
    if (is_empty_field) first_empty_quotes_ = std::min(first_empty_quotes_, line);
  }

  void add_move(std::int64_t line, int cell) {
    if (line != line_) start_row(line, cell);
    if (commas_ > (width_ == 0 ? 0 : 1)) first_empty_field_ = std::min(first_empty_field_, line);
    first_empty_field_ = std::min(first_empty_field_, first_empty_quotes_);
    widest_ = std::max(widest_, ++width_);
    if (width_ == 2) ++wide_rows_;
    if (width_ == 2 && numbered_rows_ == rows_) ++numbered_wide_rows_;
  }

  void tell_doubts(const OnNote& note) const {
    // Not every row need be wide: a comment or a blank line that was numbered leaves a short one.
    if (numbered_rows_ >= 3 && numbered_wide_rows_ >= 2) {
      note({first_row_, "the first column counts 1, 2, 3 like line numbers, but is played"});
    }
    const bool has_pairs = widest_ == 2 && short_rows_ <= wide_rows_;
    const std::int64_t line = std::min(first_empty_field_, has_pairs ? first_short_row_ : none);
    if (line != none) {
      const std::string seen = line == first_empty_field_
                                   ? "a field is empty"
                                   : "this line has one move where others have two";
      note({line, seen + "; if a move is missing, the colors are swapped from here on"});
    }
  }

 private:
  static constexpr std::int64_t none = INT64_MAX;  // after every line

  void start_row(std::int64_t line, int cell) {
    if (width_ == 1 && ++short_rows_ == 1) first_short_row_ = line_;
    if (numbered_rows_ == rows_ && cell == rows_ + 1) ++numbered_rows_;
    if (++rows_ == 1) first_row_ = line;
    line_ = line;
    width_ = 0;
  }

  std::int64_t line_ = 0;    // of the current row
  std::int64_t width_ = 0;   // its moves so far
  std::int64_t commas_ = 0;  // or semicolons, in the last gap
  std::int64_t widest_ = 0;

  std::int64_t rows_ = 0;
  std::int64_t wide_rows_ = 0;      // with several moves
  std::int64_t short_rows_ = 0;     // with one move, and with a row below them
  std::int64_t numbered_rows_ = 0;  // at the top, which start with 1, 2, 3 and so on
  std::int64_t numbered_wide_rows_ = 0;

  std::int64_t first_row_ = none;  // these four are line numbers
  std::int64_t first_short_row_ = none;
  std::int64_t first_empty_quotes_ = none;  // "" counts as an empty field once a move follows
  std::int64_t first_empty_field_ = none;
};

}  // namespace mazehex
