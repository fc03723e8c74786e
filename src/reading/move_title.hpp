// Judges a line of text above the first move.

#pragma once

#include "text_reader.hpp"

namespace mazehex {

/// Whether every number in the line comes after at least three letters, as in "Game 1" or
/// "Column1,Column2". Such numbers are unlikely to be moves.
bool reads_as_title(std::string_view line);

/// The line without the separators at its end.
Text trimmed(const Text& line);

enum class MovesBelow { may_be_columns, are_not_columns };

/// Throws a Refusal for a header such as "Red,Blue,Notes". It says that Red's column comes first,
/// but that column would be played as Blue's. Without columns below it, such a line is only a
/// title, unless its two halves differ only in color, as those of "Red move Blue move" do.
void refuse_red_first(const Text& title, MovesBelow moves);

}  // namespace mazehex
