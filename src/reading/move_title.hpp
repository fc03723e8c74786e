// Judges a line of text above the first move.

#pragma once

#include "text_reader.hpp"

namespace mazehex {

/// What may stand between the words of a move file.
constexpr std::string_view move_separators = " \t,;[]\"'";

/// Whether every number in the line comes after at least three letters, as in "Game 1" or
/// "Column1,Column2". Such numbers are unlikely to be moves.
bool reads_as_title(std::string_view line);

/// The line without the separators at its end.
Text trimmed(const Text& line);

/// Throws a Refusal for a title such as "Red moves,Blue moves". It says that Red's column comes
/// first, but that column would be played as Blue's.
void refuse_red_first(const Text& title);

}  // namespace mazehex
