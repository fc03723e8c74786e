// Tells cells, titles and common slips apart.

#include "move_text.hpp"

#include <algorithm>
#include <array>

#include "mazehex/hex_board.hpp"

namespace mazehex {
namespace {

constexpr std::u32string_view digits = U"0123456789";
constexpr auto npos = std::u32string_view::npos;
constexpr int last_cell_of_all = HexBoard::max_size * HexBoard::max_size;

bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
bool is_separator(char32_t c) { return c == ' ' || move_separators.find(c) != npos; }
bool is_sgf(std::u32string_view text) { return text.substr(0, 2) == U"(;"; }

// Whether two numbers have only separators between them.
bool lists_numbers(std::u32string_view line) {
  char32_t last = 0;  // that was no separator
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (is_digit(line[i]) && is_digit(last) && is_separator(line[i - 1])) return true;
    if (!is_separator(line[i])) last = line[i];
  }
  return false;
}

// Whether a number has a field of a table to itself, as in NaN,41.
bool has_number_field(std::u32string_view line) {
  for (std::size_t start = 0; (start = line.find_first_not_of(' ', start)) != npos;) {
    const std::size_t end = std::min(line.find_first_of(move_separators, start), line.size());
    if (whole_number(trimmed(line.substr(start, end - start)))) return true;
    start = end + 1;
  }
  return false;
}

}  // namespace

std::optional<int> whole_number(std::u32string_view word) {
  int number = 0;
  std::size_t end = 0;
  for (; end < word.size() && is_digit(word[end]); ++end) {
    number = std::min(number * 10 + static_cast<int>(word[end] - '0'), last_cell_of_all + 1);
  }
  const std::u32string_view rest = word.substr(end);
  const bool only_zeros =
      rest.size() > 1 && rest[0] == '.' && rest.find_first_not_of('0', 1) == npos;
  if (end > 0 && (rest.empty() || only_zeros)) return number;
  return std::nullopt;
}

bool has_digit(std::u32string_view text) { return std::any_of(text.begin(), text.end(), is_digit); }

std::u32string_view trimmed(std::u32string_view text) {
  while (!text.empty() && is_separator(text.back())) text.remove_suffix(1);
  return text;
}

bool is_title(std::u32string_view line) {
  return !line.empty() && !has_digit(line) && !is_sgf(line);
}

// One stray character is a typing slip, and so is any O.
bool is_heading(std::u32string_view line) {
  const auto is_wording = [](char32_t c) {
    return !is_digit(c) && !is_separator(c) && c != 'O' && c != 'o';
  };
  return std::count_if(line.begin(), line.end(), is_wording) > 1 && !lists_numbers(line) &&
         !has_number_field(line) && !is_sgf(line);
}

// A list, since a pattern would also refuse a comment such as #TODO!, which is a valid one.
std::optional<std::u32string_view> spreadsheet_error(std::u32string_view comment) {
  // clang-format off
  static constexpr std::array values{
      U"#N/A", U"#REF!", U"#VALUE!", U"#DIV/0!", U"#NAME?", U"#NUM!", U"#NULL!", U"#ERROR!",
      U"#SPILL!", U"#CALC!", U"#FIELD!", U"#BLOCKED!", U"#CONNECT!", U"#BUSY!", U"#UNKNOWN!",
      U"#EXTERNAL!", U"#PYTHON!", U"#TIMEOUT!", U"#GETTING_DATA",
      // The most common, in German, French and Spanish.
      U"#NV", U"#BEZUG!", U"#WERT!", U"#ZAHL!", U"#VALEUR!", U"#NOM?", U"#NOMBRE!",
      U"#N/D", U"#\u00A1REF!", U"#\u00A1VALOR!", U"#\u00A1DIV/0!", U"#\u00BFNOMBRE?"};
  // clang-format on
  const std::u32string_view word = comment.substr(
      0, std::find_if(comment.begin(), comment.end(), is_separator) - comment.begin());
  const std::size_t next = comment.find_first_not_of(' ', word.size());
  const bool is_sentence = next != npos && !is_digit(comment[next]) &&
                           !is_separator(comment[next]) && comment[next] != '#';
  if (is_sentence || std::find(values.begin(), values.end(), word) == values.end())
    return std::nullopt;
  return word;
}

std::string likely_cause(std::u32string_view text) {
  if (const auto number = whole_number(text)) {
    if (number > last_cell_of_all) return " (it is too large for any --size)";
    return number == 0 ? "" : " (if the game was played on a larger board, give its --size)";
  }
  if (is_sgf(text)) return " (this looks like an SGF record)";
  if (!has_digit(text)) return "";
  const bool labelled = text.find_first_of(U":=") != npos;  // other words may stand for a move
  if (labelled && lists_numbers(text)) return " (leave out the words)";
  if (text.find_first_not_of(U"0123456789Oo") == npos) return " (it has the letter O for a zero)";
  const bool numbered = text.find_first_not_of(digits) == text.size() - 1 &&
                        (text.back() == '.' || text.back() == ')' || text.back() == ':');
  return numbered ? " (leave out move numbers)" : "";
}

}  // namespace mazehex
