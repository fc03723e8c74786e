// The words and lines of a text file, for both file formats.

#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace mazehex {

/// Reads text as people save it: UTF-8, Latin-1 or marked UTF-16, with any line ends and with
/// # comments. It looks one character ahead, so it never judges text that was not asked for.
/// Binary data, endless text and a failed read throw std::runtime_error.
class TextReader {
 public:
  explicit TextReader(std::istream& in);

  /// From here on, these part words as spaces do. They must outlive the reader.
  void separate_by(std::u32string_view separators) { separators_ = separators; }

  /// Skips spaces, separators, line ends and comments. Returns false at the end of the input.
  /// `on_comment` is shown each comment, with its #.
  bool find_word(const std::function<void(const std::u32string&)>& on_comment = {});

  /// These take text from here on, and stop short of a comment.
  std::u32string take_word();
  std::u32string take_line();

  /// Takes a line as it stands, and its line end. Nothing at the end of the input.
  std::optional<std::u32string> take_whole_line();

  /// Returns the character that was looked ahead at to the stream. Nothing may be read after this.
  void put_back();

  /// The line of the next character, from 1.
  std::int64_t line() const { return line_; }

 private:
  enum class Encoding { utf8, utf16_little_endian, utf16_big_endian };

  bool at_line_end() const;
  bool at_separator() const;
  char32_t take(std::size_t taken, const char* what);
  void advance();
  char32_t decode();
  char32_t decode_utf8(char32_t lead);
  char32_t take_byte();
  char32_t peek_byte();

  std::streambuf* bytes_;
  std::u32string_view separators_;
  Encoding encoding_ = Encoding::utf8;
  std::int64_t line_ = 0;  // until the first character is looked at
  char32_t next_ = '\n';
  int next_length_ = 0;  // in bytes
};

/// A mistake in a file, told as "line 7: cause".
struct LineError : std::runtime_error {
  LineError(std::int64_t line, const std::string& cause)
      : std::runtime_error("line " + std::to_string(line) + ": " + cause) {}
};

}  // namespace mazehex
