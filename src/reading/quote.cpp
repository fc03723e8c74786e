// Escapes and shortens the input that a message quotes.

#include "quote.hpp"

#include <iomanip>
#include <sstream>

namespace mazehex {
namespace {

std::string escaped(unsigned c) {
  std::ostringstream out;
  out << std::hex << std::uppercase << std::setfill('0');
  out << (c <= 0xFF ? "\\x" : "\\u") << std::setw(c <= 0xFF ? 2 : 4) << c;
  return out.str();
}

}  // namespace

std::string quote(std::u32string_view text, std::size_t limit) {
  std::string quoted = "\"";
  for (const char32_t c : text.substr(0, limit)) {
    quoted += c >= ' ' && c <= '~' ? std::string(1, static_cast<char>(c)) : escaped(c);
  }
  return quoted + (text.size() > limit ? "...\"" : "\"");
}

// 80 to 9F are control characters too, whether as bare bytes or in UTF-8, where C2 leads them.
std::string quote(std::string_view typed, std::size_t limit) {
  std::string quoted = "\"";
  int more = 0;  // bytes that the current UTF-8 character has left
  for (std::size_t i = 0; i < typed.size(); ++i) {
    const auto byte = static_cast<unsigned char>(typed[i]);
    const bool continues = more > 0 && (byte & 0xC0) == 0x80;
    if (i >= limit && !continues) return quoted + "...\"";
    more = continues ? more - 1 : (byte >= 0xC2) + (byte >= 0xE0) + (byte >= 0xF0);
    const bool in_control_range = byte < ' ' || (byte >= 0x7F && byte <= 0x9F);
    if (in_control_range && (!continues || typed[i - 1] == '\xC2')) {
      if (continues) quoted.pop_back();
      quoted += escaped(byte);
    } else {
      quoted += typed[i];
    }
  }
  return quoted + '"';
}

}  // namespace mazehex
