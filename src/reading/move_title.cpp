// Tells a title from moves, and finds a header that puts Red's column first.

#include "move_title.hpp"

#include <cctype>

namespace mazehex {
namespace {

constexpr auto npos = std::string::npos;

bool is_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }

std::string lower_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

// Like text.find(color, from), but the color must be a whole run of letters: "fred" has no "red".
std::size_t find_color(std::string_view text, std::string_view color, std::size_t from = 0) {
  for (std::size_t at = text.find(color, from); at != npos; at = text.find(color, at + 1)) {
    const std::size_t end = at + color.size();
    const bool starts_run = at == 0 || !is_letter(text[at - 1]);
    const bool ends_run = end == text.size() || !is_letter(text[end]);
    if (starts_run && ends_run) return at;
  }
  return npos;
}

// Whether the first color is red, and a later field names blue. So "red vs blue" does not count.
bool has_red_field_first(std::string_view title) {
  const std::size_t red = find_color(title, "red");
  if (red == npos || find_color(title, "blue") < red) return false;
  const std::size_t field_end = title.find_first_of(",;\t", red);
  return field_end != npos && find_color(title, "blue", field_end) != npos;
}

// With no other word, even a space shows that the colors head two columns.
bool is_just_red_and_blue(std::string_view title) {
  const std::size_t first_word_end = title.find_first_of(move_separators);
  const std::size_t second_word = title.find_first_not_of(move_separators, first_word_end);
  if (second_word == npos) return false;
  return title.substr(0, first_word_end) == "red" && title.substr(second_word) == "blue";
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

void refuse_red_first(const Text& title) {
  const std::string text = lower_case(title.text);
  if (has_red_field_first(text) || is_just_red_and_blue(text)) {
    throw Refusal(title,
                  "puts Red first, but Blue moves first (if the second column is Blue's, swap the "
                  "columns; if not, remove this line)");
  }
}

}  // namespace mazehex
