// Checks the form of a maze line by line, and hands the digits to Maze::read.

#include "exact_maze.hpp"

#include <sstream>

#include "maze_row.hpp"
#include "quote.hpp"

namespace mazehex {
namespace {

std::optional<std::string> why_no_row(const std::u32string& text, std::size_t size) {
  if (text.find_first_not_of(' ') == std::u32string::npos) return "this line is blank";
  if (const std::size_t column = find_not_hex(text); column != std::u32string::npos) {
    const std::string what =
        text[column] == ' ' ? "a space or a tab" : quote(text.substr(column, 1));
    return quote(text) + " has " + what + " in column " + std::to_string(column + 1);
  }
  if (text.size() != size) return quote(text) + " has " + count(text.size(), "digit");
  return std::nullopt;
}

void refuse_more_text(TextReader& reader) {
  const auto refuse = [&](const std::u32string& text) {
    throw LineError(reader.line(), quote(text) + " follows the last row");
  };
  if (reader.find_word(refuse)) refuse(reader.take_line());
}

}  // namespace

Maze read_exact_maze(std::istream& in, int size) try {
  TextReader reader(in);
  std::stringstream digits;
  digits.exceptions(std::ios::badbit);  // or it would hide a lack of memory
  for (int line = 1; line <= size; ++line) {
    const auto text = reader.take_whole_line();
    if (!text) throw LineError(line, "the output ends after " + count(line - 1, "row"));
    if (const auto cause = why_no_row(*text, size)) throw LineError(line, *cause);
    digits << std::string(text->begin(), text->end()) << '\n';
  }
  refuse_more_text(reader);
  return Maze::read(digits);
} catch (const LineError& error) {
  throw std::runtime_error(error.what() + ("; the assignment asks for " + count(size, "line")) +
                           " of " + count(size, "hex digit") + " and nothing else");
}

}  // namespace mazehex
