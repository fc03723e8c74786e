// The maze assignment: a size and a seed go in, and a random maze comes out.

#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>

#include "mazehex/maze.hpp"
#include "mazehex/tiling.hpp"

namespace mazehex {

/// Makes a perfect maze, in which exactly one path joins any two squares, by Kruskal's algorithm.
/// A size and a seed give the same maze on every machine and in every release.
class MazeGenerator {
 public:
  static constexpr int min_size = 3;

  /// A size outside min_size .. Maze::max_size throws std::invalid_argument.
  MazeGenerator(int size, std::uint64_t seed);

  /// Both arguments matter only to a large maze, which is worked on in tiles. `progress` is told
  /// the percentage done, up to 100, from any thread but one at a time.
  /// A tile size or a number of threads below 1 throws std::invalid_argument.
  Maze generate(const Tiling& tiling = {}, const std::function<void(int)>& progress = {}) const;

  /// Generates the maze and prints its hex digits.
  void print(std::ostream& out) const;

 private:
  int size_;
  std::uint64_t seed_;
};

}  // namespace mazehex
