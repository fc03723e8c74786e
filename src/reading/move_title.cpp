// Tells a title from moves, and finds a header that puts Red's column first.

#include "move_title.hpp"

#include <algorithm>
#include <cctype>

#include "lower_case.hpp"
#include "move_separators.hpp"

namespace mazehex {
namespace {

constexpr auto npos = std::string::npos;

bool is_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }

// Like text.find(word, from), but it must be a whole run of letters: "fred" has no word "red".
std::size_t find_word(std::string_view text, std::string_view word, std::size_t from = 0) {
  for (std::size_t at = text.find(word, from); at != npos; at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    const bool starts_run = at == 0 || !is_letter(text[at - 1]);
    const bool ends_run = end == text.size() || !is_letter(text[end]);
    if (starts_run && ends_run) return at;
  }
  return npos;
}

// A color inside a word, as in "redmove", counts only if neither color is a word of its own.
// So "redo of game two, blue wins" does not name red.
std::size_t find_color(std::string_view title, std::string_view color, std::size_t from = 0) {
  const bool a_color_is_a_word =
      find_word(title, "red") != npos || find_word(title, "blue") != npos;
  return a_color_is_a_word ? find_word(title, color, from) : title.find(color, from);
}

// Whether the first color is red, and a later field names blue. So "red vs blue" does not count.
// A field ends at a comma, a semicolon, a tab, or two spaces in a row.
bool has_red_field_first(std::string_view title) {
  const std::size_t red = find_color(title, "red");
  if (red == npos || find_color(title, "blue") < red) return false;
  const std::size_t field_end = std::min(title.find_first_of(",;\t", red), title.find("  ", red));
  return field_end != npos && find_color(title, "blue", field_end) != npos;
}

std::string without_separators(std::string text) {
  const auto is_separator = [](char c) { return is_one_of(move_separators, c); };
  text.erase(std::remove_if(text.begin(), text.end(), is_separator), text.end());
  return text;
}

// Whether the second half is the first with "blue" in place of "red", as in "red move blue move".
// Such a line is taken for a header, even if a single space is all that splits it. A title such as
// "red: human, blue: human" fits as well, but refusing it is safer than naming the wrong winner.
bool has_red_half_first(const std::string& title) {
  std::string text = without_separators(title);
  const std::size_t first_blue = text.find("blue");
  const bool is_one_word = text == title;  // "redblue" cannot head two columns
  if (is_one_word || first_blue == npos) return false;

  // The space keeps the length, so that the rest of a long title is not moved for each "blue".
  for (std::size_t at = first_blue; at != npos; at = text.find("blue", at)) {
    text.replace(at, 4, "red ");
  }
  const std::string all_red = without_separators(text);
  const std::size_t half = all_red.size() / 2;
  // The first half must have had no "blue". first_blue is an index in text, but it holds for
  // all_red too, because nothing before the first "blue" was changed.
  return first_blue >= half && all_red.substr(0, half) == all_red.substr(half);
}

}  // namespace

bool reads_as_title(std::string_view line) {
  int letters = 0;  // how many have come in a row, ignoring blanks
  bool in_number = false;
  for (const char c : line) {
    const bool is_digit = c >= '0' && c <= '9';
    if (is_digit && !in_number && letters < 3) return false;
    in_number = is_digit;
    if (is_one_of(blanks, c)) continue;
    letters = c >= 'A' && !is_one_of(move_separators, c) ? letters + 1 : 0;
  }
  return true;
}

Text trimmed(const Text& line) {
  return {line.line, line.text.substr(0, line.text.find_last_not_of(move_separators) + 1)};
}

void refuse_red_first(const Text& title, MovesBelow moves) {
  const std::string text = lower_case(title.text);
  const bool may_be_header = moves == MovesBelow::may_be_columns;
  if (has_red_half_first(text) || (may_be_header && has_red_field_first(text))) {
    throw Refusal(title,
                  "puts Red first, but Blue moves first (if this line names the columns, put "
                  "Blue's column before Red's; if not, remove it)");
  }
}

}  // namespace mazehex
