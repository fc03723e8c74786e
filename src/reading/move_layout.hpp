// Watches how a file's moves are laid out, for signs that the file would be misread.

#pragma once

#include "line_numbers.hpp"
#include "mazehex/hex_board.hpp"
#include "missing_moves.hpp"
#include "move_title.hpp"
#include "rows.hpp"

namespace mazehex {

/// How much of a file was played. It is only a part if more words follow the winning move.
enum class Played { whole_file, part_of_file };

/// Show it any title, each gap and each move, in the order of the file, and then call check().
/// It sees nothing past the first word after the win, but it does see the gap before that word.
class MoveLayout {
 public:
  void add_title(const Text& title) { title_ = title; }
  const std::optional<Text>& title() const { return title_; }

  void add_gap(const Gap& gap) { missing_moves_.add_gap(gap, rows_); }

  void add_move(const Text& move, int cell) {
    rows_.add_move(move);
    line_numbers_.add_move(move, cell, rows_.column());
    missing_moves_.add_move(rows_);
  }

  /// Throws a Refusal if the file may put Red's column first, have line numbers, or lack a move.
  void check(const HexBoard& board, Played played) const {
    // The title comes first, because the cures for the other two would delete it.
    if (title_) refuse_red_first(*title_, moves_below_title());

    // If a file of pairs ends as Blue fills the top row, its first column holds real moves.
    const bool is_top_row_win =
        played == Played::whole_file && is_in_pairs() && blue_has_top_row(board);
    if (!is_top_row_win) line_numbers_.check(board.size());
    missing_moves_.check(rows_);
  }

 private:
  MovesBelow moves_below_title() const {
    const bool has_columns = rows_.count() >= 2 && rows_.wide_count() >= 1;
    return has_columns ? MovesBelow::may_be_columns : MovesBelow::are_not_columns;
  }

  bool is_in_pairs() const { return rows_.longest() == 2 && rows_.single_count() == 0; }

  static bool blue_has_top_row(const HexBoard& board) {
    for (int cell = 1; cell <= board.size(); ++cell) {
      if (board.owner(cell) != Player::blue) return false;
    }
    return true;
  }

  std::optional<Text> title_;
  Rows rows_;
  LineNumbers line_numbers_;
  MissingMoves missing_moves_;
};

}  // namespace mazehex
