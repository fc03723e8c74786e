// What the words of a move file mean, and what is wrong with one that is no cell.

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mazehex {

/// What parts moves besides spaces.
constexpr std::u32string_view move_separators = U",;[]\"'\u2018\u2019\u201C\u201D";

/// Reads 36, 036 or 36.0. Beyond the last cell of the largest board, the value is not exact.
std::optional<int> whole_number(std::u32string_view word);

bool has_digit(std::u32string_view text);

/// The text without the separators at its end.
std::u32string_view trimmed(std::u32string_view text);

/// A line that cannot hold a move, and so may be skipped.
bool is_title(std::u32string_view line);

/// A line that reads as a heading, such as "Game 1": neither a list of moves nor a mistyped one.
bool is_heading(std::u32string_view line);

/// The value, such as #N/A, that makes this no comment after all. A sentence about one is a
/// comment.
std::optional<std::u32string_view> spreadsheet_error(std::u32string_view comment);

/// The likely reason, in brackets after a space, why this text is no cell. It may be empty.
std::string likely_cause(std::u32string_view text);

}  // namespace mazehex
