// Escapes and shortens the input that a message quotes.

#include "quote.hpp"

#include <algorithm>

namespace mazehex {
namespace {

// 80 to 9F are control characters too, whether as bare bytes or in UTF-8, where C2 leads them.
std::string shown(const std::string& character) {
  const auto last = static_cast<unsigned char>(character.back());
  const bool is_one_byte_code = character.size() == 1 || character[0] == '\xC2';
  const bool is_control = is_one_byte_code && (last < ' ' || (last >= 0x7F && last <= 0x9F));
  if (is_control) return {'\\', 'x', "0123456789ABCDEF"[last / 16], "0123456789ABCDEF"[last % 16]};
  return character;
}

}  // namespace

std::string quote(std::string_view text, std::size_t limit) {
  std::string quoted = "\"";
  for (std::size_t i = 0; i < text.size();) {
    if (i >= limit) return quoted + "...\"";
    std::string character(1, text[i++]);
    while (i < text.size() && continues(character, text[i])) character += text[i++];
    quoted += shown(character);
  }
  return quoted + '"';
}

std::string quote_from_file(std::string text) {
  std::replace(text.begin(), text.end(), '\t', ' ');
  std::replace(text.begin(), text.end(), not_ascii, '?');
  return quote(text);
}

bool continues(std::string_view bytes, int byte) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  const std::size_t length = 1 + (lead >= 0xC2) + (lead >= 0xE0) + (lead >= 0xF0);
  return bytes.size() < length && (byte & 0xC0) == 0x80;
}

}  // namespace mazehex
