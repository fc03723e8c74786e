// Escapes and shortens the input that a message quotes.

#include "quote.hpp"

#include <iomanip>
#include <sstream>

namespace mazehex {

std::string quote(std::u32string_view text, std::size_t limit) {
  std::ostringstream out;
  out << '"' << std::hex << std::uppercase << std::setfill('0');
  for (const unsigned c : text.substr(0, limit)) {
    if (c >= ' ' && c <= '~') {
      out << static_cast<char>(c);
    } else {
      out << (c <= 0xFF ? "\\x" : "\\u") << std::setw(c <= 0xFF ? 2 : 4) << c;
    }
  }
  out << (text.size() > limit ? "...\"" : "\"");
  return out.str();
}

std::string quote(std::string_view bytes) {
  std::u32string text;
  for (const char byte : bytes) text += static_cast<unsigned char>(byte);
  return quote(text, 120);
}

}  // namespace mazehex
