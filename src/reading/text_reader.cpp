// Decodes a file one character at a time, within the limits on endless input.

#include "text_reader.hpp"

#include <istream>

#include "quote.hpp"

namespace mazehex {
namespace {

constexpr std::size_t max_run = 1'000'000;  // characters in a word, a line, or a gap between words
constexpr auto end_of_input = static_cast<char32_t>(std::char_traits<char>::eof());

// Tabs, page breaks, the no-break spaces and the byte-order mark, which `cat` can put anywhere.
bool is_like_a_space(char32_t c) {
  return c == '\t' || c == '\v' || c == '\f' || c == 0xA0 || c == 0x2007 || c == 0x202F ||
         c == 0xFEFF;
}

// Escape is text: it turns up in pasted output, and is best shown to the user in its word.
bool is_binary(char32_t c) { return c < ' ' && c != '\n' && c != '\r' && c != 0x1B; }

}  // namespace

TextReader::TextReader(std::istream& in, std::u32string_view separators)
    : bytes_(in.rdbuf()), separators_(separators) {
  if (!in) throw std::runtime_error("cannot read the input");
}

bool TextReader::find_word() {
  bool in_comment = false;
  for (std::size_t taken = 0; next_ != end_of_input; take(taken++, "blanks and comments")) {
    in_comment = next_ == '#' || (in_comment && !at_line_end());
    if (!in_comment && !at_line_end() && !is_separator(next_)) return true;
  }
  return false;
}

std::u32string TextReader::take_word() {
  std::u32string word;
  while (!at_line_end() && next_ != '#' && !is_separator(next_)) {
    word += take(word.size(), "one word");
  }
  return word;
}

std::u32string TextReader::take_line() {
  std::u32string text;
  while (!at_line_end() && next_ != '#') text += take(text.size(), "one line");
  return text;
}

bool TextReader::at_line_end() const {
  return next_ == '\n' || next_ == '\r' || next_ == end_of_input;
}

// Takes one more character of a run of `what`.
char32_t TextReader::take(std::size_t taken, const char* what) {
  if (taken == max_run) {
    throw LineError(line_, "too long: over " + std::to_string(max_run) + " characters of " + what);
  }
  const char32_t c = next_;
  try {
    next_ = decode();
  } catch (const std::ios::failure& error) {
    throw std::runtime_error("cannot read the input: " + error.code().message());
  }
  if (c == '\n' || (c == '\r' && next_ != '\n')) ++line_;
  if (is_like_a_space(next_)) next_ = ' ';
  if (is_binary(next_)) {
    throw LineError(line_, quote(std::u32string(1, next_)) +
                               " is binary data; save the file as plain text, in UTF-8");
  }
  return c;
}

char32_t TextReader::decode() {
  const auto first = static_cast<char32_t>(bytes_->sbumpc());
  if (first == end_of_input) return first;
  if (encoding_ == Encoding::utf8) return first < 0x80 ? first : decode_utf8(first);
  const auto second = static_cast<char32_t>(bytes_->sbumpc());
  if (second == end_of_input) throw LineError(line_, "the input ends in half a UTF-16 character");
  return encoding_ == Encoding::utf16_big_endian ? first << 8 | second : second << 8 | first;
}

char32_t TextReader::decode_utf8(char32_t lead) {
  if (line_ == 1 && lead >= 0xFE && bytes_->sgetc() == (lead == 0xFF ? 0xFE : 0xFF)) {
    bytes_->sbumpc();
    encoding_ = lead == 0xFF ? Encoding::utf16_little_endian : Encoding::utf16_big_endian;
    return ' ';
  }
  const auto continues = [this] { return (bytes_->sgetc() & 0xC0) == 0x80; };
  if (lead < 0xC2 || !continues()) return lead;  // not UTF-8, so take it for Latin-1
  int more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  char32_t c = lead & (0x3F >> more);
  for (; more > 0 && continues(); --more) c = c << 6 | (bytes_->sbumpc() & 0x3F);
  return c < 0x80 ? U'\uFFFD' : c;  // a broken sequence must not pass for a digit
}

}  // namespace mazehex
