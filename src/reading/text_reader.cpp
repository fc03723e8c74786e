// Decodes a file one character at a time, within the limits on endless input.

#include "text_reader.hpp"

#include <array>
#include <cerrno>
#include <istream>
#include <system_error>

#include "quote.hpp"

namespace mazehex {
namespace {

constexpr std::size_t max_run = 1'000'000;  // characters in a word, a line, or a gap between words
constexpr auto end_of_input = static_cast<char32_t>(std::char_traits<char>::eof());
constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t control_z = 0x1A;  // which Windows' copy leaves at the end of a file

// Tabs, page breaks, the no-break spaces and the byte-order mark, which `cat` can put anywhere.
bool is_like_a_space(char32_t c) {
  return c == '\t' || c == '\v' || c == '\f' || c == 0xA0 || c == 0x2007 || c == 0x202F ||
         c == byte_order_mark;
}

// Escape is text: it turns up in pasted output, and is best shown to the user in its word.
bool is_binary(char32_t c) { return c < ' ' && c != '\n' && c != '\r' && c != 0x1B; }

// Streams that are built on stdio, as all of libc++'s are, tell of a failed read in errno alone.
// Only causes that a sound end of the input cannot leave there count.
char32_t checked_end() {
  if (errno != EIO && errno != EISDIR && errno != EBADF && errno != ECONNRESET) return end_of_input;
  throw std::runtime_error("cannot read the input: " + std::generic_category().message(errno));
}

}  // namespace

TextReader::TextReader(std::istream& in) : bytes_(in.rdbuf()) {
  if (!in) throw std::runtime_error("cannot read the input");
}

bool TextReader::find_word(const std::function<void(const std::u32string&)>& on_comment) {
  if (line_ == 0) advance();
  std::size_t taken = 0;
  const auto skip = [&] { return take(taken++, "blanks and comments"); };
  while (next_ != end_of_input) {
    if (next_ == '#') {
      std::u32string comment;
      while (!at_line_end()) comment += skip();
      if (on_comment) on_comment(comment);
    } else if (at_line_end() || at_separator()) {
      skip();
    } else {
      return true;
    }
  }
  return false;
}

std::u32string TextReader::take_word() {
  std::u32string word;
  while (!at_line_end() && next_ != '#' && !at_separator()) word += take(word.size(), "one word");
  return word;
}

std::u32string TextReader::take_line() {
  std::u32string text;
  while (!at_line_end() && next_ != '#') text += take(text.size(), "one line");
  return text;
}

std::optional<std::u32string> TextReader::take_whole_line() {
  if (line_ == 0) advance();
  if (next_ == end_of_input) return std::nullopt;
  std::u32string text;
  while (!at_line_end()) text += take(text.size(), "one line");
  if (next_ == '\r') advance();
  if (next_ == '\n') advance();
  return text;
}

void TextReader::put_back() {
  for (; next_length_ > 0; --next_length_) bytes_->sungetc();
}

bool TextReader::at_separator() const {
  if (next_ >= '0' && next_ <= '9') return false;  // spares most characters the search
  return next_ == ' ' || separators_.find(next_) != std::u32string_view::npos;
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
  advance();
  return c;
}

void TextReader::advance() {
  const char32_t last = next_;
  if (last == '\n') ++line_;
  next_length_ = 0;
  try {
    next_ = decode();
    if (next_ == byte_order_mark && last == '\n' && line_ == 1) next_ = decode();
    if (next_ == control_z && peek_byte() == end_of_input) next_ = end_of_input;
  } catch (const std::ios::failure& error) {
    throw std::runtime_error("cannot read the input: " + error.code().message());
  }
  if (last == '\r' && next_ != '\n') ++line_;
  if (is_like_a_space(next_)) next_ = ' ';
  if (is_binary(next_)) {
    throw LineError(line_, quote(std::u32string(1, next_)) +
                               " is binary data; save the file as plain text, in UTF-8");
  }
}

char32_t TextReader::decode() {
  const char32_t first = take_byte();
  if (first == end_of_input) return first;
  if (encoding_ == Encoding::utf8) return first < 0x80 ? first : decode_utf8(first);
  const char32_t second = take_byte();
  if (second == end_of_input) {
    if (first == control_z) return second;
    throw LineError(line_, "the input ends in half a UTF-16 character");
  }
  return encoding_ == Encoding::utf16_big_endian ? first << 8 | second : second << 8 | first;
}

char32_t TextReader::decode_utf8(char32_t lead) {
  if (line_ == 1 && lead >= 0xFE && peek_byte() == (lead == 0xFF ? 0xFEU : 0xFFU)) {
    take_byte();
    encoding_ = lead == 0xFF ? Encoding::utf16_little_endian : Encoding::utf16_big_endian;
    return byte_order_mark;
  }
  const auto continues = [this] { return (peek_byte() & 0xC0) == 0x80; };
  if (lead < 0xC2 || !continues()) return lead;  // not UTF-8, so take it for Latin-1
  const int followers = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  char32_t c = lead & (0x3F >> followers);
  for (int i = 0; i < followers && continues(); ++i) c = c << 6 | (take_byte() & 0x3F);
  // A sequence that is cut short, or too long for its value, must not pass for a digit or a space.
  constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, 0x10000};
  return c < least[followers] ? U'\uFFFD' : c;
}

char32_t TextReader::take_byte() {
  errno = 0;
  const auto byte = static_cast<char32_t>(bytes_->sbumpc());
  if (byte == end_of_input) return checked_end();
  ++next_length_;
  return byte;
}

char32_t TextReader::peek_byte() {
  errno = 0;
  const auto byte = static_cast<char32_t>(bytes_->sgetc());
  return byte == end_of_input ? checked_end() : byte;
}

}  // namespace mazehex
