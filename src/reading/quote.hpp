// Makes input safe to show in a message.

#pragma once

#include <string>
#include <string_view>

namespace mazehex {

/// Quotes input for a message: cut short, and with everything but printable ASCII escaped, so that
/// it cannot send commands to a terminal.
std::string quote(std::u32string_view text, std::size_t limit = 24);

/// The same for an argument or a typed line, with room for a file's path.
std::string quote(std::string_view bytes);

}  // namespace mazehex
