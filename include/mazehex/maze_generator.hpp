#pragma once

#include <cstdint>
#include <iosfwd>

#include "mazehex/maze.hpp"

namespace mazehex {

/// Makes a perfect maze, in which exactly one path joins any two squares, by Kruskal's algorithm.
/// A size and a seed give the same maze on every machine and in every release.
class MazeGenerator {
 public:
  static constexpr int min_size = 3;

  /// A size outside min_size .. Maze::max_size throws std::invalid_argument.
  MazeGenerator(int size, std::uint64_t seed);

  Maze generate() const;

  /// Generates the maze and prints its hex digits.
  void print(std::ostream& out) const;

 private:
  int size_;
  std::uint64_t seed_;
};

}  // namespace mazehex
