// Reads a file one character at a time, within the limits on endless and binary input.

#include "text_reader.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <istream>
#include <system_error>

namespace mazehex {
namespace {

constexpr std::size_t max_run = 1'000'000;  // characters in a word, a line, or a gap between words
constexpr int control_z = 0x1A;             // which Windows' copy leaves at the end of a file
constexpr int escape = 0x1B;                // which is text: it turns up in pasted output
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

struct LookAlike {
  int unit;  // in UTF-16 or Latin-1
  std::string_view utf8;
  char ascii;
};

// No-break spaces, the byte-order mark, which `cat` can put anywhere, and curly quotes.
constexpr std::array<LookAlike, 8> look_alikes{{
    {0x00A0, "\xC2\xA0", ' '},
    {0x2007, "\xE2\x80\x87", ' '},
    {0x202F, "\xE2\x80\xAF", ' '},
    {0xFEFF, utf8_mark, ' '},
    {0x2018, "\xE2\x80\x98", '\''},
    {0x2019, "\xE2\x80\x99", '\''},
    {0x201C, "\xE2\x80\x9C", '"'},
    {0x201D, "\xE2\x80\x9D", '"'},
}};

// Some streams, such as std::cin, report a failed read as the end of the input, with the cause in
// errno. Only these three causes count, because a read that went well may leave others there.
void check_end() {
  const int cause = errno;
  if (cause == EIO || cause == EISDIR || cause == ECONNRESET) {
    throw std::runtime_error("cannot read the input: " + std::generic_category().message(cause));
  }
}

}  // namespace

int Gap::count(std::string_view characters) const {
  int found = 0;
  for (const char c : text) {
    if (c == '#') break;
    if (is_one_of(characters, c)) ++found;
  }
  return found;
}

TextReader::TextReader(std::istream& in) : source_(in.rdbuf()) {
  if (!in) throw std::runtime_error("cannot read the input");
  advance();
  if (next_bytes_ == utf8_mark || encoding_ != Encoding::bytes) advance();
}

void TextReader::find_word(std::string_view separators,
                           const std::function<void(const Gap&)>& on_gap) {
  for (std::size_t skipped = 0;; ++skipped) {
    Gap gap{{line_, ""}};
    while (at_one_of(separators)) take(gap);
    if (next_ == '#') gap.text += take_until("").text;
    skipped += gap.text.size();
    if (skipped > max_run) {
      throw Refusal(gap,
                    "makes over " + std::to_string(max_run) + " characters of blanks and comments");
    }
    if (on_gap) on_gap(gap);
    if (at_end() || !at_line_end()) return;
    skip_line_end();
  }
}

Text TextReader::take_until(std::string_view stops) {
  Text text{line_, ""};
  while (!at_line_end() && !at_one_of(stops)) take(text);
  return text;
}

void TextReader::skip_line_end() {
  if (next_ == '\r') advance();
  if (next_ == '\n') advance();
}

bool TextReader::at_one_of(std::string_view characters) const {
  return std::find(characters.begin(), characters.end(), next_) != characters.end();
}

void TextReader::take(Text& text) {
  text.text += static_cast<char>(next_);
  const bool is_binary = next_ < ' ' && next_ != '\t' && next_ != escape;
  if (is_binary) throw Refusal(text, "is binary data, not UTF-8 text");
  if (text.text.size() > max_run) {
    throw Refusal(text, "goes on for over " + std::to_string(max_run) + " characters");
  }
  advance();
}

void TextReader::advance() try {
  const int last = next_;
  if (last == '\n') ++line_;
  next_ = take_character();
  if (last == '\r' && next_ != '\n') ++line_;
  if (next_ == control_z && peek_byte() == end) next_ = end;
  if (next_ == '\v' || next_ == '\f') next_ = ' ';
} catch (const std::ios::failure& error) {
  throw std::runtime_error("cannot read the input: " + error.code().message());
}

int TextReader::take_character() {
  next_bytes_.clear();
  int unit = take_byte();
  if (encoding_ != Encoding::bytes && unit != end) {
    const int second = take_byte();
    if (second == end) return unit == control_z ? unit : '\0';  // half a unit is no text
    unit = encoding_ == Encoding::utf16_big_endian ? unit * 256 + second : second * 256 + unit;
  }
  if (unit < 0x80) return unit;

  if (encoding_ == Encoding::bytes) {
    if (line_ == 1 && unit >= 0xFE && unit + peek_byte() == 0xFE + 0xFF) {  // the mark of UTF-16
      encoding_ = take_byte() == 0xFE ? Encoding::utf16_little_endian : Encoding::utf16_big_endian;
      return ' ';
    }
    while (continues(next_bytes_, peek_byte())) take_byte();
  }
  for (const LookAlike& like : look_alikes) {
    const bool is_its_utf8 = encoding_ == Encoding::bytes && next_bytes_ == like.utf8;
    if (unit == like.unit || is_its_utf8) return like.ascii;
  }
  return not_ascii;
}

int TextReader::take_byte() {
  const int byte = peek_byte();
  if (byte != end) next_bytes_ += static_cast<char>(source_->sbumpc());
  return byte;
}

int TextReader::peek_byte() {
  errno = 0;
  const int byte = source_->sgetc();
  if (byte == end) check_end();
  return byte;
}

}  // namespace mazehex
