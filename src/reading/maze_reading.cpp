// Reads a maze file: finds its size and any title, and takes its rows.

#include <algorithm>

#include "maze_row.hpp"
#include "mazehex/maze.hpp"
#include "quote.hpp"

namespace mazehex {
namespace {

using Rows = std::vector<MazeRow>;

constexpr auto npos = std::u32string_view::npos;

// Enough for three rows that agree, below a title and two faulty ones.
Rows read_top(TextReader& reader) {
  reader.separate_by(U",");  // to keep a quote or a semicolon that opens a title
  MazeRow row = next_row(reader);
  reader.separate_by(digit_separators);
  if (row.marks.empty() && !row.text.empty()) row = next_row(reader);
  Rows top;
  for (; !row.text.empty(); row = next_row(reader)) {
    top.push_back(std::move(row));
    if (top.size() == 6) break;
  }
  return top;
}

// Whether the first line has quotes or semicolons and the second has none, as with "Face".
bool first_is_set_apart(const Rows& top) {
  const auto is_punctuated = [](const MazeRow& row) {
    return row.text.find_first_of(U";\"'\u2018\u2019\u201C\u201D") != npos;
  };
  return top.size() > 1 && is_punctuated(top[0]) && !is_punctuated(top[1]);
}

// The lines vote on the width, so that the odd one out gets the blame. The first to have three
// votes wins. No width has more votes than its maze has rows, and a tie goes to the wider, so a row
// and a stray digit are no title above a 1 x 1 maze.
const MazeRow& model_row(const Rows& top) {
  const bool first_abstains =
      top.size() > 1 && (find_not_hex(top[0].marks) != npos || first_is_set_apart(top) ||
                         gives_size(top[0].marks, top[1].marks.size()));
  const auto voters = top.begin() + (first_abstains ? 1 : 0);
  auto model = voters;
  std::pair<std::size_t, std::size_t> best;  // its votes and its width
  for (auto row = voters; row != top.end() && best.first < 3; ++row) {
    const std::size_t width = row->marks.size();
    const auto agrees = [&](const MazeRow& other) { return other.marks.size() == width; };
    const std::pair score(std::min<std::size_t>(std::count_if(voters, row + 1, agrees), width),
                          width);
    if (score <= best) continue;
    best = score;
    model = std::find_if(voters, top.end(), agrees);
  }
  return *model;
}

// Whether a first line that is no row is too unlike one to be a damaged row.
bool is_surely_a_title(const MazeRow& row, std::size_t size) {
  const bool is_number = row.marks.find_first_not_of(U"0123456789") == npos;
  const bool lacks_top_wall = row.marks[0] < '8';
  if (gives_size(row.marks, size) || (is_number && lacks_top_wall && row.marks.size() < size)) {
    return true;
  }
  if (row.marks.size() == size || text_in_front(row, size)) return false;
  const auto is_not_hex = [](char32_t c) { return hex_value(c) == not_hex; };
  return std::count_if(row.marks.begin(), row.marks.end(), is_not_hex) > 1;
}

bool are_numbered(const Rows& top) {
  const auto starts_with = [&](std::size_t i, char32_t digit) {
    return top[i].text[0] == digit && top[i].text[1] != top[i].marks[1];  // a separator follows
  };
  return top.size() >= 3 && starts_with(0, '1') && starts_with(1, '2') && starts_with(2, '3');
}

// The digits of a complete square as wide as `model`.
std::vector<std::uint8_t> read_digits(TextReader& reader, const Rows& top, const MazeRow& model,
                                      const OnNote& note) {
  const std::size_t size = model.marks.size();
  const auto why_no_row = mistake(top[0], model);
  bool titled = why_no_row.has_value();

  std::vector<std::uint8_t> digits;  // not reserved: one long line is no promise of a large maze
  std::int64_t last_line = top[0].line;
  for (std::size_t i = titled ? 1 : 0;; ++i) {
    const MazeRow row = i < top.size() ? top[i] : next_row(reader);
    if (row.text.empty()) break;
    if (digits.size() == size * size) {
      if (titled || !first_is_set_apart(top)) {
        throw LineError(row.line, "the maze is complete, with " + count(size, "row") + " of " +
                                      count(size, "digit") + ", but the input goes on");
      }
      titled = true;  // by a line that only looked like a row
      digits.erase(digits.begin(), digits.begin() + static_cast<int>(size));
    }
    if (const auto cause = mistake(row, model)) throw LineError(row.line, *cause);
    for (const char32_t c : row.marks) digits.push_back(hex_value(c));
    last_line = row.line;
  }

  const std::size_t rows = digits.size() / size;
  if (rows == size) {
    const std::string side = std::to_string(size);
    if (titled && note) {
      note({top[0].line, "skipped " + quote(top[0].text) + " as a title; the maze below it is " +
                             side + " x " + side});
    }
    return digits;
  }
  if (titled && rows == 0) throw LineError(top[0].line, *why_no_row);
  if (titled && rows == size - 1 && !is_surely_a_title(top[0], size)) {
    throw LineError(top[0].line, *why_no_row + "; if this line is a title, a row is missing");
  }
  throw LineError(last_line, "the maze ends after " + count(rows, "row") + " of " +
                                 count(size, "digit") + "; it is missing " +
                                 count(size - rows, "row"));
}

}  // namespace

Maze Maze::read(std::istream& in) { return read(in, {}); }

Maze Maze::read(std::istream& in, const OnNote& note) {
  TextReader reader(in);
  const Rows top = read_top(reader);
  if (top.empty()) throw std::runtime_error("there is no maze in the input");
  const MazeRow& model = model_row(top);
  try {
    return {static_cast<int>(model.marks.size()), read_digits(reader, top, model, note)};
  } catch (const LineError&) {
    if (!are_numbered(top)) throw;
    throw LineError(top[0].line, "the rows are numbered; leave out the numbers");
  }
}

}  // namespace mazehex
