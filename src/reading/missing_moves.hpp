// Refuses a file whose layout shows a missing move, since every later stone would change color.

#pragma once

#include <algorithm>

#include "text_reader.hpp"

namespace mazehex {

/// Watches the gaps around the moves. A missing move makes one gap wider than the others of its
/// kind, while an empty column makes all of them wider. A row is a line that has a move.
class MissingMoves {
 public:
  void add_gap(const Gap& gap) {
    (gap.line == move_.line ? after_move_ : margin_) = gap;
    if (quotes_line_ == 0 && gap.has("\"\"") && gap.width[commas] == 0) quotes_line_ = gap.line;
  }

  /// Returns the move's column, counted from 1.
  std::int64_t add_move(const Text& move) {
    if (move.line != move_.line) start_row(move);
    if (++column_ == 2) ++wide_rows_;
    if (column_ > 1) between_.add(after_move_, move);
    if (column_ > columns_) after_short_ = after_;  // all the rows above turn out to be short
    columns_ = std::max(columns_, column_);
    move_follows_quotes_ = quotes_line_ != 0;
    move_ = move;
    return column_;
  }

  /// Whether each row has two moves. The last row may have only one.
  bool is_in_pairs() const { return columns_ == 2 && single_rows_ == 0; }

  void check() const {
    if (columns_ == 2 && single_rows_ > 0 && single_rows_ <= wide_rows_) {
      refuse(first_single_, "is one move where other lines have two");
    }
    const bool by_tabs = wide_rows_ > 0 && between_.least[tabs] > 0 && between_.most[commas] == 0;
    if (move_follows_quotes_ && !by_tabs) refuse({quotes_line_, ""}, "has an empty field");
    check_gaps(commas);
    if (by_tabs) check_gaps(tabs);
  }

 private:
  /// The least and the most that the gaps of one kind have of each Separator.
  struct Gaps {
    std::array<int, 2> least{INT32_MAX, INT32_MAX}, most{};
    std::array<Text, 2> move{};  // beside the first gap that has the most

    void add(const Gap& gap, const Text& beside) {
      for (const Separator by : {commas, tabs}) {
        if (gap.width[by] > most[by]) move[by] = beside;
        least[by] = std::min(least[by], gap.width[by]);
        most[by] = std::max(most[by], gap.width[by]);
      }
    }
  };

  static void refuse(const Text& at, const std::string& seen) {
    const std::string cure = "if not, put one move on each line, with nothing else";
    throw Refusal(at, seen + " (if a move is missing, add it; " + cure + ')');
  }

  void start_row(const Text& move) {
    if (column_ == 1 && ++single_rows_ == 1) first_single_ = move_;
    if (column_ < columns_) after_short_.add(after_move_, move_);
    if (++rows_ > 1) after_.add(after_move_, move_);
    before_.add(margin_, move);
    column_ = 0;
  }

  // It takes two rows to show an empty column. A wrapped list has no comma after its last row, so
  // that gap counts only in a file of two rows. There, the "]" that closes a list stands for one.
  void check_gaps(Separator by) const {
    const int before = rows_ > 1 ? before_.least[by] : 0;
    const int between = wide_rows_ > 1 ? std::max(between_.least[by], 1) : 1;
    const int after = rows_ > 2 ? after_.least[by] : after_move_.width[by] + after_move_.has("]");
    if (before_.most[by] > before) refuse(before_.move[by], "follows an empty field");
    if (between_.most[by] > between) refuse(between_.move[by], "follows an empty field");
    if (after_short_.most[by] > after) refuse(after_short_.move[by], "is before an empty field");
  }

  Gaps before_, between_, after_;  // before a row, between two moves, and after a row
  Gaps after_short_;               // after a short row, since a full one lacks no move
  Text move_{};                    // the latest move
  Gap after_move_{}, margin_{};    // the gap after that move, and the one that starts a later line
  std::int64_t column_ = 0, columns_ = 0;  // the moves in the latest row, and in the longest
  std::int64_t rows_ = 0, wide_rows_ = 0;  // a wide row has several moves
  std::int64_t single_rows_ = 0;           // with one move, and with a row below them
  Text first_single_{};
  std::int64_t quotes_line_ = 0;  // the first line with "" for a field, or 0 if there is none
  bool move_follows_quotes_ = false;
};

}  // namespace mazehex
