// Makes input safe and short enough to show in a message.

#pragma once

#include <string>
#include <string_view>

namespace mazehex {

/// Quotes a file's text with everything but printable ASCII escaped, so that a character which is
/// invisible, or only looks like a digit, shows for what it is.
std::string quote(std::u32string_view text, std::size_t limit = 40);

/// Quotes an argument or a typed line as it was typed, but for its control characters.
std::string quote(std::string_view typed, std::size_t limit = 120);

/// The same, however long.
inline std::string quote_path(std::string_view path) { return quote(path, path.size()); }

}  // namespace mazehex
