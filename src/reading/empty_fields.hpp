// Finds an empty field among the moves, as in 56,,57, by comparing the gaps around them.

#pragma once

#include <algorithm>
#include <limits>

#include "rows.hpp"

namespace mazehex {

/// The message for any sign of a missing move: what was seen, and how to mend the file.
inline Refusal missing_move(const Text& at, const std::string& seen) {
  const std::string cure = "if not, put one move on each line, with nothing else";
  return {at, seen + " (if a move is missing, add it; " + cure + ')'};
}

/// There are three kinds of gap: before a row, between two moves, and after a row. A missing move
/// makes one gap wider than the others of its kind, while an empty column makes all of them wider.
/// So lines like 56,,1 are accepted, but lines like 56,1,,57,2 are not. A line without a move has
/// no gap to compare.
class EmptyFields {
 public:
  /// A gap's width is the number of its characters that are among the `delimiters`.
  explicit EmptyFields(std::string_view delimiters) : delimiters_(delimiters) {}

  void add_gap(const Gap& gap, const Rows& rows) {
    if (gap.line == rows.latest_move().line) {
      width_since_move_ = gap.count(delimiters_);
    } else {
      width_since_line_start_ = gap.count(delimiters_);
    }
    if (gap.has("]")) list_is_closed_ = true;
  }

  /// Takes in the move that `rows` has just counted.
  void add_move(const Rows& rows) {
    if (rows.column() == 1) {
      if (rows.count() > 1) end_previous_row(rows);
      before_rows_.add(width_since_line_start_, rows.latest_move());
    } else {
      between_moves_.add(width_since_move_, rows.latest_move());
    }
    // All the rows above may now turn out to be short.
    if (rows.latest_row_is_longer_than_all_above()) after_short_rows_ = after_all_rows_;
    list_is_closed_ = false;
  }

  /// Whether every gap between two moves of a row has a delimiter, or whether none has.
  bool always_splits_moves() const { return between_moves_.narrowest > 0; }
  bool never_splits_moves() const { return between_moves_.widest == 0; }

  void check(const Rows& rows) const {
    before_rows_.refuse_if_wider(usual_width_before(rows), "follows an empty field");
    between_moves_.refuse_if_wider(usual_width_between(rows), "follows an empty field");
    // The last row is not among these, because a game may end after any move.
    after_short_rows_.refuse_if_wider(usual_width_after(rows), "is before an empty field");
  }

 private:
  /// The range of widths that the gaps of one kind have.
  struct Widths {
    int narrowest = std::numeric_limits<int>::max();
    int widest = 0;
    Text move_beside_widest{};

    void add(int width, const Text& move_beside) {
      narrowest = std::min(narrowest, width);
      if (width > widest) {
        widest = width;
        move_beside_widest = move_beside;
      }
    }

    void refuse_if_wider(int usual_width, const std::string& seen) const {
      if (widest > usual_width) throw missing_move(move_beside_widest, seen);
    }
  };

  void end_previous_row(const Rows& rows) {
    const Text& last_move = rows.last_move_of_previous_row();
    after_all_rows_.add(width_since_move_, last_move);
    if (rows.previous_row_is_short()) after_short_rows_.add(width_since_move_, last_move);
  }

  // It takes two rows to show an empty column, at the start of the rows or between their moves.
  int usual_width_before(const Rows& rows) const {
    return rows.count() > 1 ? before_rows_.narrowest : 0;
  }
  int usual_width_between(const Rows& rows) const {
    return rows.wide_count() > 1 ? std::max(between_moves_.narrowest, 1) : 1;
  }

  // A wrapped list has a comma after every row but the last, so the last row's gap is not compared.
  // In a file of two rows, though, it is the only gap that the first row's can be compared with.
  // It is then used, and a "]" that closes the list counts as one more comma.
  int usual_width_after(const Rows& rows) const {
    if (rows.count() > 2) return after_all_rows_.narrowest;
    return list_is_closed_ ? width_since_move_ + 1 : width_since_move_;
  }

  std::string_view delimiters_;

  Widths before_rows_;
  Widths between_moves_;
  Widths after_all_rows_;    // except the latest, which may still go on
  Widths after_short_rows_;  // only a row that is shorter than another can lack a move at its end

  int width_since_move_ = 0;        // from the latest move to the next, or to the end of its line
  int width_since_line_start_ = 0;  // on a later line than that of the latest move
  bool list_is_closed_ = false;     // whether a "]" follows the latest move, on any line
};

}  // namespace mazehex
