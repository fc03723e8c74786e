// Refuses a file whose layout shows a missing move, since every later stone would change color.

#pragma once

#include "empty_fields.hpp"
#include "rows.hpp"

namespace mazehex {

/// Watches for three signs: a single move among pairs, a "" in place of a move, and an empty field.
class MissingMoves {
 public:
  void add_gap(const Gap& gap, const Rows& rows) {
    by_commas_.add_gap(gap, rows);
    by_tabs_.add_gap(gap, rows);
    const bool has_empty_quotes = gap.has("\"\"") && gap.count(commas) == 0;
    if (has_empty_quotes && empty_quotes_line_ == 0) empty_quotes_line_ = gap.line;
  }

  /// Takes in the move that `rows` has just counted.
  void add_move(const Rows& rows) {
    by_commas_.add_move(rows);
    by_tabs_.add_move(rows);
    if (empty_quotes_line_ != 0) move_follows_empty_quotes_ = true;
  }

  void check(const Rows& rows) const {
    check_pairs(rows);
    if (is_split_by_tabs(rows)) {
      by_commas_.check(rows);
      by_tabs_.check(rows);
    } else {
      check_empty_quotes();
      by_commas_.check(rows);
    }
  }

 private:
  static constexpr std::string_view commas = ",;";  // a semicolon counts as a comma

  // If single rows outnumber the pairs, the file is taken for a list and not for a table of pairs.
  static void check_pairs(const Rows& rows) {
    const bool is_table_of_pairs = rows.longest() == 2 && rows.single_count() <= rows.wide_count();
    if (is_table_of_pairs && rows.single_count() > 0) {
      throw missing_move(rows.first_single_move(), "is one move where other lines have two");
    }
  }

  // Tabs mark fields only if they alone split the moves. Otherwise they just line things up.
  bool is_split_by_tabs(const Rows& rows) const {
    return rows.wide_count() > 0 && by_tabs_.always_splits_moves() &&
           by_commas_.never_splits_moves();
  }

  // Some programs save an empty cell as "". With no comma beside it, the widths of the gaps cannot
  // show it. So it is refused if a move follows, even when it stands on a line of its own.
  // Where tabs split the moves, "" is accepted, and only the widths of the gaps are judged.
  void check_empty_quotes() const {
    if (move_follows_empty_quotes_) {
      throw missing_move({empty_quotes_line_, ""}, "has an empty field");
    }
  }

  EmptyFields by_commas_{commas};
  EmptyFields by_tabs_{"\t"};
  std::int64_t empty_quotes_line_ = 0;  // the first with "" and no comma beside it, or 0 if none
  bool move_follows_empty_quotes_ = false;
};

}  // namespace mazehex
