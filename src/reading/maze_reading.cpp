// Reads a maze file.

#include <algorithm>

#include "mazehex/maze.hpp"
#include "quote.hpp"
#include "text_reader.hpp"

namespace mazehex {
namespace {

/// A line without its separators. It is empty only at the end of the input.
struct Row {
  std::u32string text;
  std::int64_t line;
};

Row next_row(TextReader& reader) {
  reader.find_word();
  Row row{reader.take_line(), reader.line()};
  const auto is_separator = [&](char32_t c) { return reader.is_separator(c); };
  row.text.erase(std::remove_if(row.text.begin(), row.text.end(), is_separator), row.text.end());
  if (row.text.size() > Maze::max_size) {
    throw LineError(row.line, "too long: the largest maze has rows of " +
                                  std::to_string(Maze::max_size) + " digits");
  }
  return row;
}

// A table, because a branch on "digit or letter" is mispredicted for every other square.
constexpr std::uint8_t not_hex = 16;
constexpr auto hex_values = [] {
  std::array<std::uint8_t, 128> values{};
  for (std::uint8_t& value : values) value = not_hex;
  for (std::uint8_t i = 0; i < 16; ++i) {
    values["0123456789ABCDEF"[i]] = values["0123456789abcdef"[i]] = i;
  }
  return values;
}();

std::uint8_t hex_value(char32_t c) { return c < hex_values.size() ? hex_values[c] : not_hex; }

std::string count(std::size_t number, const std::string& noun) {
  return std::to_string(number) + ' ' + noun + (number == 1 ? "" : "s");
}

/// Why this is no row of a maze as wide as `model`, if it is not.
std::optional<std::string> mistake(const Row& row, const Row& model) {
  for (std::size_t column = 0; column < row.text.size(); ++column) {
    const char32_t c = row.text[column];
    if (hex_value(c) != not_hex) continue;
    return quote(row.text.substr(column, 1)) + " in column " + std::to_string(column + 1) +
           " is not a hex digit" +
           (c == 'O' || c == 'o' ? " (it is the letter O, not a zero)" : "");
  }
  if (row.text.size() == model.text.size()) return std::nullopt;
  return "this row has " + count(row.text.size(), "digit") + ", but line " +
         std::to_string(model.line) + " has " + std::to_string(model.text.size());
}

}  // namespace

Maze Maze::read(std::istream& in) {
  TextReader reader(in, U",");
  const std::array<Row, 3> top{next_row(reader), next_row(reader), next_row(reader)};
  if (top[0].text.empty()) throw std::runtime_error("there is no maze in the input");

  // The first line may be a title, so the second sets the size, unless the others outvote it.
  const bool outvoted = top[1].text.empty() || top[0].text.size() == top[2].text.size();
  const Row& model = top[outvoted ? 0 : 1];
  const std::size_t size = model.text.size();
  const auto why_a_title = mistake(top[0], model);

  std::vector<std::uint8_t> digits;  // not reserved: one long line is no promise of a large maze
  std::int64_t last_line = top[0].line;
  for (std::size_t i = why_a_title ? 1 : 0;; ++i) {
    const Row row = i < top.size() ? top[i] : next_row(reader);
    if (row.text.empty()) break;
    if (digits.size() == size * size) {
      throw LineError(row.line, "the maze is complete, with " + count(size, "row") + " of " +
                                    count(size, "digit") + ", but the input goes on");
    }
    if (const auto cause = mistake(row, model)) throw LineError(row.line, *cause);
    for (const char32_t c : row.text) digits.push_back(hex_value(c));
    last_line = row.line;
  }

  const std::size_t rows = digits.size() / size;
  if (rows == size) return {static_cast<int>(size), std::move(digits)};
  if (why_a_title && rows == 0) throw LineError(top[0].line, *why_a_title);
  if (why_a_title && rows == size - 1) {
    throw LineError(top[0].line, *why_a_title + "; if this line is a title, a row is missing");
  }
  throw LineError(last_line, "the maze ends after " + count(rows, "row") + " of " +
                                 count(size, "digit") + "; it is missing " +
                                 count(size - rows, "row"));
}

}  // namespace mazehex
