// The characters that stand between the words of a move file.

#pragma once

#include <string_view>

namespace mazehex {

/// A word of a move file ends at a separator, or at the # that starts a comment.
constexpr std::string_view word_ends = " \t,;[]\"'#";
constexpr std::string_view move_separators = word_ends.substr(0, word_ends.find('#'));

}  // namespace mazehex
