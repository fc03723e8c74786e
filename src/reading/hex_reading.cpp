// Reads a move file and plays it.

#include "mazehex/hex_board.hpp"
#include "move_table.hpp"
#include "move_text.hpp"
#include "quote.hpp"
#include "text_reader.hpp"

namespace mazehex {
namespace {

constexpr int max_taken_in_a_row = 10'000;  // or `yes 5 | hex` would never end

std::string what_a_move_is(int cell_count) {
  return "; a move is a whole number from 1 to " + std::to_string(cell_count);
}

/// Hands out a file's cells. Text that is no cell throws a LineError.
class MoveReader {
 public:
  MoveReader(std::istream& in, int cell_count) : text_(in), cell_count_(cell_count) {
    text_.separate_by(move_separators);
  }

  /// One title line may come before it.
  int first_cell(const OnNote& note) {
    std::u32string text = next_word_or_wording();
    if (text.empty()) {
      throw std::runtime_error("there are no moves in the input" + what_a_move_is(cell_count_));
    }
    if (is_title(text)) {
      titled_ = true;
      const std::int64_t title_line = line();
      const std::string title = quote(trimmed(text));
      text = next_word_or_wording();
      if (text.empty()) throw LineError(title_line, "there are no moves, only the title " + title);
      note({title_line, "skipped " + title + " as a title; Blue moves first"});
    }
    if (const auto cell = to_cell(text)) return *cell;
    const std::int64_t bad_line = line();
    const std::string hint = comment_would_cure(text)
                                 ? " (if this line is a title, put a # before it)"
                                 : likely_cause(text);
    throw LineError(bad_line, quote(text) + " is not a cell" + hint);
  }

  /// Nothing at the end of the input.
  std::optional<int> next_cell() {
    const std::u32string word = next_word();
    const auto cell = to_cell(word);
    if (cell || word.empty()) return cell;
    throw LineError(line(), quote(word) + " is not a cell" + likely_cause(word));
  }

  /// Leaves any further word in the stream. It is not judged, even if it is binary data.
  bool goes_on() {
    try {
      if (!text_.find_word()) return false;
    } catch (const LineError&) {
      // So there is more.
    }
    text_.put_back();
    return true;
  }

  std::int64_t line() const { return text_.line(); }

 private:
  std::optional<int> to_cell(const std::u32string& word) const {
    const auto number = whole_number(word);
    return number >= 1 && number <= cell_count_ ? number : std::nullopt;
  }

  // Empty at the end of the input.
  std::u32string next_word() {
    const auto refuse_error_value = [this](const std::u32string& comment) {
      if (const auto value = spreadsheet_error(comment)) {
        throw LineError(line(), quote(*value) + " is a spreadsheet's error value, not a cell");
      }
    };
    return text_.find_word(refuse_error_value) ? text_.take_word() : U"";
  }

  // A word with no digit comes with the rest of its line.
  std::u32string next_word_or_wording() {
    const std::u32string word = next_word();
    return has_digit(word) ? word : word + text_.take_line();
  }

  // Reads on, to see whether the line that starts so is a heading, and the moves start below it.
  bool comment_would_cure(const std::u32string& start) {
    try {
      if (!is_heading(start + text_.take_line())) return false;
      std::u32string below = next_word_or_wording();
      if (!titled_ && is_title(below)) below = next_word_or_wording();
      return whole_number(below).has_value();
    } catch (const LineError&) {
      return false;
    }
  }

  TextReader text_;
  int cell_count_;
  bool titled_ = false;
};

}  // namespace

Unplayed HexBoard::read_moves(std::istream& in, const std::function<void(const TakenCell&)>& flag) {
  return read_moves(in, flag, {});
}

Unplayed HexBoard::read_moves(std::istream& in, const std::function<void(const TakenCell&)>& flag,
                              const OnNote& on_note) try {
  const OnNote note = on_note ? on_note : [](const Note&) {};
  MoveReader moves(in, cell_count());
  MoveTable table;
  Unplayed unplayed;
  int taken_in_a_row = 0;
  for (bool first = true; !winner_; first = false) {
    const std::optional<int> cell = first ? moves.first_cell(note) : moves.next_cell();
    if (!cell) break;
    table.add(moves.line(), *cell);
    if (play(*cell) == MoveResult::played) {
      taken_in_a_row = 0;
    } else if (++taken_in_a_row > max_taken_in_a_row) {
      throw LineError(moves.line(),
                      "over " + std::to_string(max_taken_in_a_row) + " taken cells in a row");
    } else {
      ++unplayed.taken_cells;
      if (flag) flag({moves.line(), *cell, *owner(*cell)});
    }
  }
  for (const Note& doubt : table.doubts()) note(doubt);
  if (winner_ && moves.goes_on()) {
    unplayed.line_after_win = moves.line();
    note({moves.line(), "the game is already won, so the rest is not played"});
  }
  return unplayed;
} catch (const LineError& error) {
  throw std::runtime_error(error.what() + what_a_move_is(cell_count()));
}

}  // namespace mazehex
