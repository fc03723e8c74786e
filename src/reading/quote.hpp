// Makes input safe and short enough to show in a message.

#pragma once

#include <string>
#include <string_view>

namespace mazehex {

/// Stands for any character of a file that is beyond ASCII.
constexpr char not_ascii = '\x7F';

/// Quotes about `limit` bytes of the text as they are, but for control characters, which are
/// escaped.
std::string quote(std::string_view text, std::size_t limit = 40);

/// Like quote(), but a tab is shown as a space. `not_ascii` is shown as ?, so that a character
/// which is invisible, or only looks like a digit, shows up.
std::string quote_from_file(std::string text);

/// Whether `byte` is one more of the UTF-8 character that starts with `bytes`.
bool continues(std::string_view bytes, int byte);

}  // namespace mazehex
