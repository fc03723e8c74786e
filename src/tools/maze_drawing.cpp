// Draws a maze one grid line at a time.

#include "mazehex/maze_drawing.hpp"

#include <algorithm>
#include <ostream>

#include "check_squares.hpp"

namespace mazehex {
namespace {

enum class Stroke { none, wall, one_sided };
enum class Direction { across, down };

/// Piece `i` of a grid line. Lines count from 0 at the top or the left, up to the maze's size.
Stroke stroke(const Maze& maze, Direction direction, int line, int i) {
  const bool across = direction == Direction::across;
  const Side side = across ? Side::top : Side::left;
  const auto square = [&](int at) { return across ? at * maze.size() + i : i * maze.size() + at; };
  int walls = 0;
  if (line > 0) walls += maze.has_wall(square(line - 1), opposite(side)) ? 1 : 0;
  if (line < maze.size()) walls += maze.has_wall(square(line), side) ? 1 : 0;
  if (walls == 1 && line > 0 && line < maze.size()) return Stroke::one_sided;
  return walls == 0 ? Stroke::none : Stroke::wall;
}

constexpr int unit = 16;  // the width of a square in SVG, where walls are 2 wide

std::string point(int x, int y) { return std::to_string(x) + ' ' + std::to_string(y); }

// One path for each grid line that has such strokes, with those in a run merged into one.
void draw_strokes(std::ostream& out, const Maze& maze, Stroke wanted) {
  for (const Direction direction : {Direction::across, Direction::down}) {
    for (int line = 0; line <= maze.size(); ++line) {
      std::string runs;
      for (int i = 0; i < maze.size(); ++i) {
        const int first = i;
        while (i < maze.size() && stroke(maze, direction, line, i) == wanted) ++i;
        if (i == first) continue;
        runs += direction == Direction::across ? 'M' + point(first * unit, line * unit) + 'H'
                                               : 'M' + point(line * unit, first * unit) + 'V';
        runs += std::to_string(i * unit);
      }
      if (runs.empty()) continue;
      out << (wanted == Stroke::wall ? "<path" : "<path stroke=\"red\"") << " d=\"" << runs
          << "\"/>\n";
    }
  }
}

void draw_path(std::ostream& out, const Maze& maze, const Path& path) {
  const auto middle = [&](int at) { return at * unit + unit / 2; };
  out << R"(<path fill="none" stroke="#2f7de1" stroke-width="6" stroke-linejoin="round" d="M0 )"
      << std::to_string(middle(0));
  for (std::size_t i = 0; i < path.size(); ++i) {
    const bool straight =
        i > 0 && i + 1 < path.size() && path[i] - path[i - 1] == path[i + 1] - path[i];
    if (!straight) out << 'L' + point(middle(path[i] % maze.size()), middle(path[i] / maze.size()));
  }
  out << 'h' + std::to_string(unit / 2) + "\"/>\n";
}

}  // namespace

void draw_text(std::ostream& out, const Maze& maze, const Path& path) {
  check_squares(maze, path);
  const int size = maze.size();
  std::vector<bool> on_path(path.empty() ? 0 : maze.square_count());
  for (const int square : path) on_path[square] = true;

  out.width(0);  // cancels any std::setw of the caller's, which would pad the first line
  std::string text;
  for (int row = 0; row <= size; ++row) {
    text = "+";
    for (int column = 0; column < size; ++column) {
      text.append(3, " -?"[static_cast<int>(stroke(maze, Direction::across, row, column))]) += '+';
    }
    out << text << '\n';
    if (row == size) break;
    text.clear();
    for (int column = 0; column <= size; ++column) {
      text += " |?"[static_cast<int>(stroke(maze, Direction::down, column, row))];
      text += column < size && !path.empty() && on_path[row * size + column] ? " * " : "   ";
    }
    out << text.erase(text.find_last_not_of(' ') + 1) << '\n';
  }
}

void draw_svg(std::ostream& out, const Maze& maze, const Path& path) {
  check_squares(maze, path);
  const int side = maze.size() * unit;
  const int arrow_scale = 1 + maze.size() / 40;  // so that the arrows are easy to find on one page
  const int margin = 24 * arrow_scale;
  const int whole = side + 2 * margin;
  const std::string pixels = std::to_string(whole * std::max(1, 500 / whole));
  const auto arrow = [&](int x, int y) {
    out << R"(<path fill="#1a7f37" d="M2 -2h7v-4l8 6l-8 6v-4h-7z" transform="translate()"
        << point(x, y) << ") scale(" << std::to_string(arrow_scale) << ")\"/>\n";
  };

  out.width(0);  // cancels any std::setw of the caller's, which would pad the first tag
  out << R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" << pixels << "\" height=\"" << pixels
      << "\" viewBox=\"0 0 " << point(whole, whole) << "\">\n"
      << R"(<rect width="100%" height="100%" fill="white"/>)" << '\n'
      << "<g transform=\"translate(" << point(margin, margin) << ")\">\n";
  if (!path.empty()) draw_path(out, maze, path);
  arrow(-19 * arrow_scale, unit / 2);
  arrow(side, side - unit / 2);
  out << R"(<g fill="none" stroke="black" stroke-width="2" stroke-linecap="square">)" << '\n';
  draw_strokes(out, maze, Stroke::wall);
  draw_strokes(out, maze, Stroke::one_sided);
  out << "</g>\n</g>\n</svg>\n";
}

}  // namespace mazehex
