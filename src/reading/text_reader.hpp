// The words and lines of a text file, for both file formats.

#pragma once

#include <cstdint>
#include <iosfwd>
#include <stdexcept>
#include <string>
#include <string_view>

namespace mazehex {

/// Reads text as people save it: UTF-8, Latin-1 or marked UTF-16, with any line ends and with
/// # comments. It looks one character ahead, so it never judges text that was not asked for.
/// Binary data, endless text and a failed read throw std::runtime_error.
class TextReader {
 public:
  /// The `separators` part words as spaces do, and must outlive the reader.
  TextReader(std::istream& in, std::u32string_view separators);

  /// Skips spaces, separators, line ends and comments. Returns false at the end of the input.
  bool find_word();

  /// These take text from here on, and stop short of a comment.
  std::u32string take_word();
  std::u32string take_line();

  bool is_separator(char32_t c) const {
    return c == ' ' || separators_.find(c) != std::u32string_view::npos;
  }

  /// The line of the next character, from 1.
  std::int64_t line() const { return line_; }

 private:
  enum class Encoding { utf8, utf16_little_endian, utf16_big_endian };

  bool at_line_end() const;
  char32_t take(std::size_t taken, const char* what);
  char32_t decode();
  char32_t decode_utf8(char32_t lead);

  std::streambuf* bytes_;
  std::u32string_view separators_;
  Encoding encoding_ = Encoding::utf8;
  std::int64_t line_ = 1;
  char32_t next_ = ' ';
};

/// A mistake in a file, told as "line 7: cause".
struct LineError : std::runtime_error {
  LineError(std::int64_t line, const std::string& cause)
      : std::runtime_error("line " + std::to_string(line) + ": " + cause) {}
};

}  // namespace mazehex
