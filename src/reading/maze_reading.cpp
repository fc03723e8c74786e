// Reads a maze file: as people save it, or as strictly as the assignment words it.

#include <algorithm>
#include <array>
#include <optional>
#include <sstream>

#include "exact_maze.hpp"
#include "text_reader.hpp"

namespace mazehex {
namespace {

constexpr std::string_view separators = " \t,;\"'";

struct Row : Text {
  std::string marks;  // the text without its separators: in a sound row, the hex digits
};

// This adds instead of using ||, whose branches the processor could not predict for random digits.
bool is_hex(char c) {
  return (c >= '0' && c <= '9') + (c >= 'A' && c <= 'F') + (c >= 'a' && c <= 'f') != 0;
}
std::uint8_t hex_value(char c) { return static_cast<std::uint8_t>(c % 16 + (c >= 'A' ? 9 : 0)); }

std::string count(std::size_t number, const std::string& noun) {
  return std::to_string(number) + ' ' + noun + (number == 1 ? "" : "s");
}

// Says why `marks` is not a row of `size` hex digits. Returns nothing if it is one.
std::optional<std::string> mistake(const std::string& marks, std::size_t size) {
  const auto bad = std::find_if_not(marks.begin(), marks.end(), is_hex);
  if (bad != marks.end()) {
    return "has " + quote_from_file(std::string(1, *bad)) + " in column " +
           std::to_string(bad - marks.begin() + 1) + ", which is no hex digit";
  }
  if (marks.size() == size) return std::nullopt;
  return "has " + count(marks.size(), "digit") + ", not " + std::to_string(size);
}

// The next line that is neither blank nor a comment. It is empty at the end of the input.
Row next_row(TextReader& reader, std::string_view skipped = separators) {
  reader.find_word(skipped);
  Row row{reader.take_until("#"), ""};
  for (const char c : row.text) {
    if (is_hex(c) || !is_one_of(separators, c)) row.marks += c;
  }
  if (row.marks.size() <= Maze::max_size) return row;
  throw Refusal(row, "is longer than the largest maze's " + count(Maze::max_size, "digit"));
}

using Top = std::array<Row, 4>;

Top read_top(TextReader& reader) {
  Row first = next_row(reader, " \t,");  // to keep a quote or a semicolon that opens a title
  if (first.marks.empty()) first = next_row(reader);
  if (first.marks.empty()) throw Refusal("there is no maze in the input");
  return {first, next_row(reader), next_row(reader), next_row(reader)};
}

// Whether the first line has quotes or semicolons and the second has none, as with "Face".
bool first_is_set_apart(const Top& top) {
  const auto is_plain = [](const Row& row) {
    return row.text.find_first_of(";\"'") == std::string::npos;
  };
  return !is_plain(top[0]) && is_plain(top[1]);
}

// The first line may be a title, but the second is always a row. So the second line's width is the
// size of the maze, unless the lines around it agree on another width.
std::size_t find_size(const Top& top) {
  const auto width = [&](int i) { return top[i].marks.size(); };
  if (width(1) == 0) return width(0);
  if (width(2) > 0) {
    const bool third_is_matched = width(2) == (width(3) > 0 ? width(3) : width(0));
    return third_is_matched ? width(2) : width(1);
  }
  // Bare digits above a shorter row are a maze that was cut off, unless they are the size "1 1".
  const bool is_title =
      mistake(top[0].marks, width(0)) || first_is_set_apart(top) || top[0].marks == "11";
  return is_title ? width(1) : std::max(width(0), width(1));
}

std::vector<std::uint8_t> digits_of(const Row& row, std::size_t size) {
  if (const auto wrong = mistake(row.marks, size)) throw Refusal(row, *wrong);
  std::vector<std::uint8_t> digits(size);
  std::transform(row.marks.begin(), row.marks.end(), digits.begin(), hex_value);
  return digits;
}

}  // namespace

// Whether the first line is a title shows only from the number of rows below it.
Maze Maze::read(std::istream& in, const OnNote& note) try {
  TextReader reader(in);
  const Top top = read_top(reader);
  const Row& first = top[0];
  const std::size_t size = find_size(top);
  const std::optional<std::string> why_no_row = mistake(first.marks, size);
  const std::size_t most_below = why_no_row || first_is_set_apart(top) ? size : size - 1;

  std::vector<std::uint8_t> digits;  // not reserved: one long line is no promise of a large maze
  Row last = first;
  std::size_t below = 0;
  for (;; ++below) {
    const Row row = below + 1 < top.size() ? top[below + 1] : next_row(reader);
    if (row.marks.empty()) break;
    if (below == most_below) throw Refusal(row, "follows a complete maze of " + count(size, "row"));
    const std::vector<std::uint8_t> more = digits_of(row, size);
    digits.insert(digits.end(), more.begin(), more.end());
    last = row;
  }

  const std::string side = std::to_string(size);
  if (why_no_row && (below == 0 || below == size - 1)) {
    const std::string as_title =
        below == 0 ? "with no maze below it"
                   : "above a maze that has " + count(below, "row") + ", not " + side;
    throw Refusal(first,
                  "is either a damaged row that " + *why_no_row + ", or a title " + as_title);
  }
  if (below < size - 1) {
    const std::size_t rows = why_no_row ? below : below + 1;
    throw Refusal(last, "ends the maze after " + count(rows, "row") + ", not " + side);
  }
  if (below == size - 1) {
    const std::vector<std::uint8_t> top_row = digits_of(first, size);
    digits.insert(digits.begin(), top_row.begin(), top_row.end());
  } else if (note) {
    const std::string maze = "the " + side + " x " + side + " maze";
    note({first.line, "skipped " + quote_from_file(first.text) + " as the title of " + maze});
  }
  return {static_cast<int>(size), std::move(digits)};
} catch (const Refusal& refusal) {
  throw std::runtime_error(refusal.what() +
                           std::string("; a maze is square: N rows of N hex digits"));
}

Maze read_exact_maze(std::istream& in, int size) try {
  TextReader reader(in);
  std::stringstream rows;
  rows.exceptions(std::ios::badbit);  // a stream otherwise hides a lack of memory
  if (reader.at_end()) throw Refusal("there was no output");
  Text row{1, ""};
  for (int i = 0; i < size; ++i) {
    if (reader.at_end()) throw Refusal(row, "ends the output after " + count(i, "row"));
    row = reader.take_until("");
    if (const auto wrong = mistake(row.text, size)) throw Refusal(row, *wrong);
    rows << row.text << '\n';
    reader.skip_line_end();
  }
  const auto refuse_unless_blank = [](const Text& more) {
    if (more.text.find_first_not_of(blanks) != std::string::npos) {
      throw Refusal(more, "follows the last row");
    }
  };
  reader.find_word(blanks, refuse_unless_blank);
  refuse_unless_blank(reader.take_until(""));
  return Maze::read(rows);
} catch (const Refusal& refusal) {
  throw std::runtime_error(
      refusal.what() + ("; a maze is square, and the assignment asks for " + count(size, "line")) +
      " of " + count(size, "hex digit") + " and nothing else");
}

}  // namespace mazehex
