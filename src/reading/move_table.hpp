// Refuses numbered lines and missing moves, both of which would still make a legal game.

#pragma once

#include <algorithm>

#include "text_reader.hpp"

namespace mazehex {

/// Watches how a file's moves fall into rows and fields. A row is a line that has a move.
class MoveTable {
 public:
  /// Takes the separators that a line has before a move, or at its end.
  void add_gap(std::int64_t line, std::string_view gap) {
    commas_ = std::count_if(gap.begin(), gap.end(), [](char c) { return c == ',' || c == ';'; });
    const bool is_empty_field = commas_ == 0 && gap.find("\"\"") != std::string_view::npos;
    if (is_empty_field && empty_quotes_line_ == 0) empty_quotes_line_ = line;
  }

  void add_move(const Text& move, int cell) {
    if (empty_quotes_line_ != 0) refuse({empty_quotes_line_, ""}, "has an empty field");
    if (move.line != row_.line) start_row(move, cell);
    if (width_ > 0 && commas_ > 1) refuse(move, follows_empty_field);
    widest_ = std::max(widest_, ++width_);
    if (width_ == 2) ++wide_rows_;
    if (width_ == 2 && numbered_rows_ == rows_) ++numbered_wide_rows_;
  }

  /// Whether each row has two moves. The last row may have only one.
  bool is_in_pairs() const { return widest_ == 2 && short_rows_ == 0; }

  void check_for_line_numbers() const {
    // Not every row need be wide: a comment or a blank line that was numbered leaves a short one.
    if (numbered_rows_ < 3 || numbered_wide_rows_ < 2) return;
    throw Refusal(first_row_,
                  "starts a column that counts 1, 2, 3 (if these are line numbers, remove them; "
                  "if they are moves, put one move on each line)");
  }

  void check_for_missing_move() const {
    // A lone row has no others to show that its margin is only where the table starts.
    if (rows_ == 1 && margin_ > 0) refuse(first_row_, follows_empty_field);
    if (widest_ == 2 && short_rows_ > 0 && short_rows_ <= wide_rows_) {
      refuse(first_short_row_, "is one move where other lines have two");
    }
  }

 private:
  static constexpr const char* follows_empty_field = "follows an empty field";

  /// Refuses the file because a move may be missing at this place.
  static void refuse(const Text& at, const std::string& seen) {
    const std::string cure =
        " (if a move is missing, add it; if not, put one move on each line, with nothing else)";
    throw Refusal(at, seen + cure);
  }

  void start_row(const Text& move, int cell) {
    if (width_ == 1 && ++short_rows_ == 1) first_short_row_ = row_;
    if (numbered_rows_ == rows_ && cell == rows_ + 1) ++numbered_rows_;
    if (++rows_ == 1) {
      first_row_ = move;
      margin_ = commas_;
    }
    // If two margins differ, the row with the wider one may lack a move.
    if (commas_ != margin_) refuse(commas_ > margin_ ? move : first_row_, follows_empty_field);
    row_ = move;
    width_ = 0;
  }

  std::int64_t commas_ = 0;             // or semicolons, in the last gap
  std::int64_t empty_quotes_line_ = 0;  // the first line with "" for a field, or 0 if there is none
  std::int64_t width_ = 0;              // how many moves the current row has so far
  std::int64_t widest_ = 0;

  // The empty fields at the start of the first row. If there are other rows, and each starts with
  // just as many, no move is missing: the table only starts in a later column of its sheet.
  std::int64_t margin_ = 0;

  std::int64_t rows_ = 0;
  std::int64_t wide_rows_ = 0;      // with several moves
  std::int64_t short_rows_ = 0;     // with one move, and with a row below them
  std::int64_t numbered_rows_ = 0;  // at the top, which start with 1, 2, 3 and so on
  std::int64_t numbered_wide_rows_ = 0;

  Text row_{};  // each of these three is the first move of its row
  Text first_row_{};
  Text first_short_row_{};
};

}  // namespace mazehex
