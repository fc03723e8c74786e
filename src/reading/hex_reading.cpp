// Reads a move file and plays it. The loop over the moves is in read_moves, at the end.

#include <cctype>
#include <charconv>

#include "line_numbers.hpp"
#include "mazehex/hex_board.hpp"
#include "missing_moves.hpp"
#include "text_reader.hpp"

namespace mazehex {
namespace {

constexpr int max_taken_in_a_row = 10'000;  // without a limit, `yes 5 | hex` would never end
constexpr auto npos = std::string::npos;
constexpr std::string_view digits = "0123456789";
constexpr std::string_view separators = " ,;[]\"'";
constexpr std::string_view word_ends = " ,;[]\"'#";

bool is_one_of(std::string_view characters, char c) { return characters.find(c) != npos; }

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
  const std::string word = comment.substr(0, comment.find_first_of(separators));
  const std::size_t next = comment.find_first_not_of(' ', word.size());
  const bool is_sentence =
      next != npos && !is_one_of(digits, comment[next]) && !is_one_of(word_ends, comment[next]);
  if (is_sentence || error_values.find(' ' + word + ' ') == npos) return;
  throw Refusal({line, word}, "is a spreadsheet's error value, not a cell");
}

// Skips separators and comments, and returns the next word. At the end of the input it is empty.
Text next_word(TextReader& reader, MissingMoves& missing) {
  reader.find_word(separators, [&](const Gap& gap) {
    const std::size_t comment = gap.text.find('#');
    if (comment != npos) refuse_error_value(gap.line, gap.text.substr(comment));
    missing.add_gap(gap);
  });
  return reader.take_until(word_ends);
}

// Whether every number in the line comes after at least three letters, as in "Game 1" or
// "Column1,Column2". Such numbers are unlikely to be moves.
bool reads_as_title(std::string_view line) {
  int letters = 0;  // how many have come in a row, ignoring spaces
  bool in_number = false;
  for (const char c : line) {
    if (is_one_of(digits, c) && !in_number && letters < 3) return false;
    in_number = is_one_of(digits, c);
    if (c != ' ') letters = c >= 'A' && !is_one_of(separators, c) ? letters + 1 : 0;
  }
  return true;
}

// A title such as "Red,Blue" says that Red's column comes first, but it would be played as Blue's.
void refuse_red_first(const Text& title) {
  std::string text = title.text;
  for (char& c : text) c = is_one_of(separators, c) ? ' ' : static_cast<char>(std::tolower(c));
  if (text.rfind("red ", 0) != 0 || text.substr(text.find_first_not_of(' ', 3)) != "blue") return;
  throw Refusal(title,
                "puts Red first, but Blue moves first (if the second column is Blue's, swap the "
                "columns; if not, remove this line)");
}

// Returns the first move. One line with no digit may come before it, and is skipped as a title.
// A line that starts with "(;" is never a title: it holds moves in the format that other Hex
// programs use, called SGF.
Text first_word(TextReader& reader, MissingMoves& missing, const OnNote& note) {
  const auto next_cell_or_line = [&] {
    Text word = next_word(reader, missing);
    if (!to_cell(word.text)) word.text += reader.take_until("#").text;
    return word;
  };
  Text first = next_cell_or_line();
  if (first.text.empty()) throw Refusal("there are no moves in the input");
  if (first.text.find_first_of(digits) == npos && first.text.rfind("(;", 0) != 0) {
    const Text title{first.line, first.text.substr(0, first.text.find_last_not_of(separators) + 1)};
    first = next_cell_or_line();
    if (first.text.empty()) throw Refusal(title, "is not a cell, and no moves follow it");
    refuse_red_first(title);
    note({title.line, "skipped " + quote(title.text) + " as a title; Blue moves first"});
  }
  if (reads_as_title(first.text) && to_cell(next_word(reader, missing).text)) {
    throw Refusal(first, "is not a cell (if this line is a title, put a # before it)");
  }
  return first;
}

int cell_on(const HexBoard& board, const Text& word) {
  const std::optional<int> cell = to_cell(word.text);
  if (!cell) throw Refusal(word, "is not a cell");
  if (*cell <= board.cell_count()) return *cell;
  throw Refusal(word, "is not a cell (if the game was played on a larger board, give its --size)");
}

// Whether the file has another word. Nothing in the rest of the file is refused.
bool goes_on(TextReader& reader, MissingMoves& missing) try {
  reader.find_word(separators, [&](const Gap& gap) { missing.add_gap(gap); });
  return !reader.at_end();
} catch (const Refusal&) {
  return true;  // binary data or an endless comment also means that the file goes on
}

bool blue_has_top_row(const HexBoard& board) {
  for (int cell = 1; cell <= board.size(); ++cell) {
    if (board.owner(cell) != Player::blue) return false;
  }
  return true;
}

}  // namespace

void HexBoard::read_moves(std::istream& in, const std::function<void(const TakenCell&)>& flag,
                          const OnNote& on_note) try {
  const OnNote note = on_note ? on_note : [](const Note&) {};
  TextReader reader(in);
  LineNumbers numbers;  // these two watch for signs that the file would be misread
  MissingMoves missing;
  int taken_in_a_row = 0;
  for (bool first = true; !winner_; first = false) {
    const Text word = first ? first_word(reader, missing, note) : next_word(reader, missing);
    if (word.text.empty()) break;
    const int cell = cell_on(*this, word);
    numbers.add_move(word, cell, missing.add_move(word));
    if (play(cell) == MoveResult::played) {
      taken_in_a_row = 0;
    } else if (++taken_in_a_row > max_taken_in_a_row) {
      throw Refusal(word,
                    "makes over " + std::to_string(max_taken_in_a_row) + " taken cells in a row");
    } else if (flag) {
      flag({word.line, cell, *owner(cell)});
    }
  }
  const bool has_more = winner_ && goes_on(reader, missing);
  // If the file ends as Blue fills the top row, its first column is moves and not line numbers.
  const bool is_top_row_win = blue_has_top_row(*this) && !has_more && missing.is_in_pairs();
  if (!is_top_row_win) numbers.check(size_);
  missing.check();
  if (has_more) note({reader.line(), "the game is already won, so the rest is not played"});
} catch (const Refusal& refusal) {
  throw std::runtime_error(refusal.what() + std::string("; a move is a whole number from 1 to ") +
                           std::to_string(cell_count()));
}

}  // namespace mazehex
