// Sets up a maze with all its walls, and prints one as hex digits.

#include "mazehex/maze.hpp"

#include <ostream>
#include <stdexcept>
#include <string>

namespace mazehex {

Maze::Maze(int size) : size_(size) {
  if (size < 1 || size > max_size) {
    throw std::invalid_argument("Maze: the size must be from 1 to " + std::to_string(max_size));
  }
  digits_.assign(square_count(), 0xF);
  knock_out(0, Side::left);
  knock_out(square_count() - 1, Side::right);
}

std::ostream& operator<<(std::ostream& out, const Maze& maze) {
  maze.check_range(0);  // throws if std::move has emptied this maze
  out.width(0);         // cancels any std::setw of the caller's, which would pad the first row
  std::string line(maze.size_ + 1, '\n');
  for (int first = 0; first < maze.square_count(); first += maze.size_) {
    for (int column = 0; column < maze.size_; ++column) {
      line[column] = "0123456789ABCDEF"[maze.digits_[first + column]];
    }
    out << line;
  }
  return out;
}

}  // namespace mazehex
