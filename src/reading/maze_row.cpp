// Reads the lines of a maze file, and names what is wrong with one.

#include "maze_row.hpp"

#include <algorithm>

#include "mazehex/maze.hpp"
#include "quote.hpp"

namespace mazehex {
namespace {

constexpr auto npos = std::u32string_view::npos;

// Nearly every character is a digit, so that is asked first.
bool is_separator(char32_t c) {
  return hex_value(c) == not_hex && (c == ' ' || digit_separators.find(c) != npos);
}

}  // namespace

MazeRow next_row(TextReader& reader) {
  reader.find_word();
  MazeRow row{reader.line(), reader.take_line(), {}};
  row.marks = row.text;
  row.marks.erase(std::remove_if(row.marks.begin(), row.marks.end(), is_separator),
                  row.marks.end());
  if (row.marks.size() > Maze::max_size) {
    throw LineError(row.line,
                    "too long: the largest maze has rows of " + count(Maze::max_size, "digit"));
  }
  return row;
}

std::optional<std::u32string> text_in_front(const MazeRow& row, std::size_t size) {
  if (row.marks.size() <= size) return std::nullopt;
  const std::u32string front = row.marks.substr(0, row.marks.size() - size);
  if (find_not_hex(row.marks.substr(front.size())) != npos) return std::nullopt;
  if (find_not_hex(front) == npos && !gives_size(front, size)) return std::nullopt;
  std::size_t end = 0;
  for (std::size_t marks = 0; marks < front.size(); ++end) {
    marks += is_separator(row.text[end]) ? 0 : 1;
  }
  return row.text.substr(0, end);
}

std::optional<std::string> mistake(const MazeRow& row, const MazeRow& model) {
  const std::size_t size = model.marks.size();
  if (const auto front = text_in_front(row, size)) {
    return quote(*front) + " stands in front of the row; a row is " + count(size, "hex digit") +
           " and nothing else";
  }
  if (const std::size_t column = find_not_hex(row.marks); column != npos) {
    const char32_t c = row.marks[column];
    return quote(row.marks.substr(column, 1)) + " in column " + std::to_string(column + 1) +
           " is not a hex digit" +
           (c == 'O' || c == 'o' ? " (it is the letter O, not a zero)" : "");
  }
  if (row.marks.size() == size) return std::nullopt;
  return "this row has " + count(row.marks.size(), "digit") + ", but line " +
         std::to_string(model.line) + " has " + std::to_string(size);
}

bool gives_size(std::u32string_view marks, std::size_t size) {
  const std::string decimal = std::to_string(size);
  const std::u32string once(decimal.begin(), decimal.end());
  return marks == once || marks == once + once;
}

std::string count(std::size_t number, const std::string& noun) {
  return std::to_string(number) + ' ' + noun + (number == 1 ? "" : "s");
}

std::size_t find_not_hex(std::u32string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (hex_value(text[i]) == not_hex) return i;
  }
  return npos;
}

}  // namespace mazehex
