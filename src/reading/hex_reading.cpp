// Reads a move file and plays it.

#include <algorithm>

#include "mazehex/hex_board.hpp"
#include "quote.hpp"
#include "text_reader.hpp"

namespace mazehex {
namespace {

constexpr int max_taken_in_a_row = 10'000;  // or `yes 5 | hex` would never end
constexpr std::u32string_view digits = U"0123456789";
constexpr auto npos = std::u32string::npos;

bool has_digit(const std::u32string& text) { return text.find_first_of(digits) != npos; }
bool is_sgf(const std::u32string& text) { return text.rfind(U"(;", 0) == 0; }

std::string hint(const std::u32string& text) {
  if (is_sgf(text)) return " (this looks like an SGF record)";
  if (text.find(' ') != npos) return " (a title with a digit needs a # before it)";
  if (!has_digit(text)) return "";
  if (text.find_first_not_of(U"0123456789Oo") == npos && text.find_first_of(U"Oo") != npos) {
    return " (it has the letter O for a zero)";
  }
  const bool numbered = text.find_first_not_of(digits) == text.size() - 1 &&
                        (text.back() == '.' || text.back() == ')' || text.back() == ':');
  return numbered ? " (leave out move numbers)" : "";
}

int parse_cell(const std::u32string& text, std::int64_t line, int cell_count) {
  int cell = 0;
  if (text.find_first_not_of(digits) == npos) {
    for (const char32_t c : text) {
      cell = std::min(cell * 10 + static_cast<int>(c - '0'), cell_count + 1);
    }
  }
  if (cell >= 1 && cell <= cell_count) return cell;
  throw LineError(line, quote(text) + " is not a cell" + hint(text) +
                            "; expected a whole number from 1 to " + std::to_string(cell_count));
}

// Empty at the end of the input.
std::u32string next_move(TextReader& reader) {
  return reader.find_word() ? reader.take_word() : U"";
}

// A title line may come before it.
std::u32string first_move(TextReader& reader) {
  std::u32string text = next_move(reader);
  if (text.empty()) throw std::runtime_error("there are no moves in the input");
  if (!has_digit(text)) text += reader.take_line();
  if (has_digit(text) || is_sgf(text)) return text;
  const std::int64_t line = reader.line();
  if (!reader.find_word()) {
    throw LineError(line, "there are no moves, only the title " + quote(text));
  }
  return reader.take_word();
}

// Nothing after the win is judged, not even binary data.
bool goes_on(TextReader& reader) {
  try {
    return reader.find_word();
  } catch (const LineError&) {
    return true;
  }
}

}  // namespace

Unplayed HexBoard::read_moves(std::istream& in, const std::function<void(const TakenCell&)>& flag) {
  TextReader reader(in, U",;[]\"'\u2018\u2019\u201C\u201D");
  Unplayed unplayed;
  int taken_in_a_row = 0;
  for (bool first = true; !winner_; first = false) {
    const std::u32string text = first ? first_move(reader) : next_move(reader);
    if (text.empty()) return unplayed;
    const int cell = parse_cell(text, reader.line(), cell_count());
    if (play(cell) == MoveResult::played) {
      taken_in_a_row = 0;
    } else if (++taken_in_a_row > max_taken_in_a_row) {
      throw LineError(reader.line(),
                      "over " + std::to_string(max_taken_in_a_row) + " taken cells in a row");
    } else {
      ++unplayed.taken_cells;
      if (flag) flag({reader.line(), cell, *owner(cell)});
    }
  }
  if (goes_on(reader)) unplayed.line_after_win = reader.line();
  return unplayed;
}

}  // namespace mazehex
