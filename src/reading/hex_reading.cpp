// Reads a move file and plays it. The loop over the moves is in read_moves, at the end.

#include <charconv>

#include "mazehex/hex_board.hpp"
#include "move_layout.hpp"
#include "move_separators.hpp"
#include "move_title.hpp"
#include "text_reader.hpp"

namespace mazehex {
namespace {

constexpr int max_taken_in_a_row = 10'000;  // without a limit, `yes 5 | hex` would never end
constexpr auto npos = std::string::npos;
constexpr std::string_view digits = "0123456789";

// Reads a cell's number, written like 36, 036 or 36.0. It may still be too high for this board.
std::optional<int> to_cell(std::string_view word) {
  int cell = 0;
  const char* const end = std::from_chars(word.data(), word.data() + word.size(), cell).ptr;
  const std::string_view rest = word.substr(end - word.data());
  const bool is_whole =
      rest.empty() || (rest.size() > 1 && rest[0] == '.' && rest.find_first_not_of('0', 1) == npos);
  if (is_whole && cell >= 1 && cell <= HexBoard::max_size * HexBoard::max_size) return cell;
  return std::nullopt;
}

// What spreadsheets write in place of a value that they could not compute. They are listed one by
// one, because a pattern would also match a comment such as #TODO!. In the Spanish ones, \177 is
// how TextReader hands over a character that is not ASCII.
constexpr std::string_view error_values =
    " #N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #ERROR! #SPILL! #CALC! #FIELD! #BLOCKED!"
    " #CONNECT! #BUSY! #UNKNOWN! #EXTERNAL! #PYTHON! #TIMEOUT! #GETTING_DATA #NV #BEZUG! #WERT!"
    " #ZAHL! #VALEUR! #NOM? #NOMBRE! #N/D #\177REF! #\177VALOR! #\177DIV/0! #\177NOMBRE? ";

// An error value looks like a comment, but skipping it would lose a move and swap the colors.
// A sentence that only starts with one, such as "#N/A means no move", is a real comment.
void refuse_error_value(std::int64_t line, const std::string& comment) {
  const std::string word = comment.substr(0, comment.find_first_of(move_separators));
  const std::size_t next = comment.find_first_not_of(blanks, word.size());
  const bool is_sentence =
      next != npos && !is_one_of(digits, comment[next]) && !is_one_of(word_ends, comment[next]);
  if (is_sentence || error_values.find(' ' + word + ' ') == npos) return;
  throw Refusal({line, word}, "is a spreadsheet's error value, not a cell");
}

// Skips separators and comments, and returns the next word. At the end of the input it is empty.
Text next_word(TextReader& reader, MoveLayout& layout) {
  reader.find_word(move_separators, [&](const Gap& gap) {
    const std::size_t comment = gap.text.find('#');
    if (comment != npos) refuse_error_value(gap.line, gap.text.substr(comment));
    layout.add_gap(gap);
  });
  return reader.take_until(word_ends);
}

// Returns the first move. One line with no digit may come before it, and is skipped as a title.
// A line that starts with "(;" is never a title: it holds moves in the format that other Hex
// programs use, called SGF.
Text first_word(TextReader& reader, MoveLayout& layout) {
  const auto next_cell_or_line = [&] {
    Text word = next_word(reader, layout);
    if (!to_cell(word.text)) word.text += reader.take_until("#").text;
    return word;
  };
  Text first = next_cell_or_line();
  if (first.text.empty()) throw Refusal("there are no moves in the input");
  if (first.text.find_first_of(digits) == npos && first.text.rfind("(;", 0) != 0) {
    const Text title = trimmed(first);
    first = next_cell_or_line();
    if (first.text.empty()) throw Refusal(title, "is not a cell, and no moves follow it");
    layout.add_title(title);
  }
  if (reads_as_title(first.text)) {
    // No move below this line is played, so it may be a header. A # before it would hide its order.
    refuse_red_first(trimmed(first), MovesBelow::may_be_columns);
    if (to_cell(next_word(reader, layout).text)) {
      throw Refusal(first, "is not a cell (if this line is a title, put a # before it)");
    }
  }
  return first;
}

int cell_on(const HexBoard& board, const Text& word) {
  const std::optional<int> cell = to_cell(word.text);
  if (!cell) throw Refusal(word, "is not a cell");
  if (*cell <= board.cell_count()) return *cell;
  throw Refusal(word, "is not a cell (if the game was played on a larger board, give its --size)");
}

// Whether another word follows the win. That word is not read, but `layout` is shown the gap before
// it, because that gap can tell a wrapped list from a table with an empty cell.
bool goes_on(TextReader& reader, MoveLayout& layout) try {
  reader.find_word(move_separators, [&](const Gap& gap) { layout.add_gap(gap); });
  return !reader.at_end();
} catch (const Refusal&) {
  return true;  // binary data or an endless comment also means that the file goes on
}

}  // namespace

void HexBoard::read_moves(std::istream& in, const std::function<void(const TakenCell&)>& flag,
                          const OnNote& on_note) try {
  const OnNote note = on_note ? on_note : [](const Note&) {};
  TextReader reader(in);
  MoveLayout layout;  // watches for signs that the file would be misread
  int taken_in_a_row = 0;
  for (bool first = true; !winner_; first = false) {
    const Text word = first ? first_word(reader, layout) : next_word(reader, layout);
    if (word.text.empty()) break;
    const int cell = cell_on(*this, word);
    layout.add_move(word, cell);
    if (play(cell) == MoveResult::played) {
      taken_in_a_row = 0;
    } else if (++taken_in_a_row > max_taken_in_a_row) {
      throw Refusal(word,
                    "makes over " + std::to_string(max_taken_in_a_row) + " taken cells in a row");
    } else if (flag) {
      flag({word.line, cell, *owner(cell)});
    }
  }
  const bool has_more = winner_ && goes_on(reader, layout);
  layout.check(*this, has_more ? Played::part_of_file : Played::whole_file);
  if (const std::optional<Text>& title = layout.title()) {
    note(
        {title->line, "skipped " + quote_from_file(title->text) + " as a title; Blue moves first"});
  }
  if (has_more) note({reader.line(), "the game is already won, so the rest is not played"});
} catch (const Refusal& refusal) {
  throw std::runtime_error(refusal.what() + std::string("; a move is a whole number from 1 to ") +
                           std::to_string(cell_count()));
}

}  // namespace mazehex
