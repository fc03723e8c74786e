// One line of a maze file, and why it may be no row of the maze.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "text_reader.hpp"

namespace mazehex {

struct MazeRow {
  std::int64_t line;
  std::u32string text;   // as written; empty only at the end of the input
  std::u32string marks;  // the same without its separators: in a row, the digits
};

/// What parts digits besides spaces.
constexpr std::u32string_view digit_separators = U",;\"'\u2018\u2019\u201C\u201D";

/// The next line that is neither blank nor a comment.
MazeRow next_row(TextReader& reader);

/// The text in front of `size` hex digits that end the line, if it is no part of a longer row.
std::optional<std::u32string> text_in_front(const MazeRow& row, std::size_t size);

/// Why this is no row of a maze as wide as `model`, if it is not.
std::optional<std::string> mistake(const MazeRow& row, const MazeRow& model);

/// Whether the text is that size in decimal, once or twice.
bool gives_size(std::u32string_view marks, std::size_t size);

/// Such as "1 row" or "2 rows".
std::string count(std::size_t number, const std::string& noun);

constexpr std::uint8_t not_hex = 16;

// A table, because a branch on "digit or letter" is mispredicted for every other square.
inline constexpr auto hex_values = [] {
  std::array<std::uint8_t, 128> values{};
  for (std::uint8_t& value : values) value = not_hex;
  for (std::uint8_t i = 0; i < 16; ++i) {
    values["0123456789ABCDEF"[i]] = values["0123456789abcdef"[i]] = i;
  }
  return values;
}();

inline std::uint8_t hex_value(char32_t c) {
  return c < hex_values.size() ? hex_values[c] : not_hex;
}

/// The place of the first character that is no hex digit, or npos.
std::size_t find_not_hex(std::u32string_view text);

}  // namespace mazehex
