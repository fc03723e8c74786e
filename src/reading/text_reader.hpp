// The words and lines of a text file, for both file formats.

#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <stdexcept>

#include "quote.hpp"

namespace mazehex {

constexpr std::string_view blanks = " \t";

inline bool is_one_of(std::string_view characters, char c) {
  return characters.find(c) != std::string_view::npos;
}

/// Some or all of one line of a file.
struct Text {
  std::int64_t line;
  std::string text;
};

/// The separators that a line has in one place, and any comment after them.
struct Gap : Text {
  /// Both has() and count() ignore the comment.
  bool has(std::string_view marks) const { return text.find(marks) < text.find('#'); }
  int count(std::string_view characters) const;
};

/// Hands out a file as ASCII, which is all that either format uses. It looks one character ahead.
/// Binary data and endless text throw a Refusal, and a failed read a std::runtime_error.
class TextReader {
 public:
  explicit TextReader(std::istream& in);

  /// Skips separators, # comments and line ends. `on_gap` is shown what it skips of each line.
  void find_word(std::string_view separators, const std::function<void(const Gap&)>& on_gap = {});

  /// Takes text up to one of `stops`, or to the end of the line.
  Text take_until(std::string_view stops);
  void skip_line_end();

  bool at_end() const { return next_ == end; }
  std::int64_t line() const { return line_; }

 private:
  enum class Encoding { bytes, utf16_little_endian, utf16_big_endian };
  static constexpr int end = std::char_traits<char>::eof();

  bool at_line_end() const { return next_ == '\n' || next_ == '\r' || at_end(); }
  bool at_one_of(std::string_view characters) const;
  void take(Text& text);
  void advance();
  int take_character();
  int take_byte();
  int peek_byte();

  std::streambuf* source_;
  Encoding encoding_ = Encoding::bytes;
  std::int64_t line_ = 1;
  int next_ = ' ';
  std::string next_bytes_;  // as they stand in the file
};

/// Tells what is wrong, as in: line 7: "4x" is not a cell. Each format adds what it expects.
struct Refusal : std::runtime_error {
  explicit Refusal(const std::string& no_input) : std::runtime_error(no_input) {}
  Refusal(const Text& at, const std::string& wrong)
      : std::runtime_error("line " + std::to_string(at.line) + ": " +
                           (at.text.empty() ? "this line" : quote_from_file(at.text)) + ' ' +
                           wrong) {}
};

}  // namespace mazehex
