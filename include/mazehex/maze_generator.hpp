// The maze assignment: a size and a seed go in, and a random maze comes out.

#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>

#include "mazehex/maze.hpp"
#include "mazehex/tiling.hpp"

namespace mazehex {

/// Makes a perfect maze, which is one where exactly one path joins any two squares. The
/// assignment's way of doing this is known as Kruskal's algorithm. The seed decides every random
/// choice, so a size and a seed give the same maze on every machine and in every release.
class MazeGenerator {
 public:
  static constexpr int min_size = 3;

  /// A size outside min_size .. Maze::max_size throws std::invalid_argument.
  MazeGenerator(int size, std::uint64_t seed);

  /// Makes the maze. The assignment needs neither argument, and neither changes the maze.
  ///
  /// `tiling` says how the work on a large maze is divided. For any size of maze, a tile size or a
  /// number of threads below 1 throws std::invalid_argument.
  ///
  /// `progress` is called with the percentage done, and last with 100. The calls may come from
  /// different threads, but never two at the same time.
  Maze generate(const Tiling& tiling = {}, const std::function<void(int)>& progress = {}) const;

  /// Generates the maze and prints its hex digits.
  void print(std::ostream& out) const;

 private:
  int size_;
  std::uint64_t seed_;
};

}  // namespace mazehex
