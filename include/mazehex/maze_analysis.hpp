// Checks whether a maze is perfect, and solves it.

#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "mazehex/maze.hpp"

namespace mazehex {

enum class FaultKind {
  one_sided_wall,     // a right or bottom wall that the neighbor lacks
  one_sided_passage,  // a right or bottom wall that only the neighbor has
  gap_in_outer_wall,
  closed_start,
  closed_exit,
  unreachable,
  loop,
};

/// A fault, where it is first seen when the maze is read by rows. Rows and columns count from 1.
struct Fault {
  FaultKind kind;
  int row;
  int column;
  std::optional<Side> side;  // of the wall or passage to blame
};

/// Says what is wrong and where, in one line.
std::string describe(const Fault& fault);

/// The first wall that is one-sided, or that is wrong in the outer wall, the start or the exit.
std::optional<Fault> find_faulty_wall(const Maze& maze);

/// Empty for a perfect maze. Otherwise the first faulty wall, or if the walls are sound, the first
/// unreachable square and the first loop.
std::vector<Fault> find_faults(const Maze& maze);

/// Squares, from the start to the exit.
using Path = std::vector<int>;

/// A shortest path. Faulty walls, or no path, throw std::runtime_error.
Path solve(const Maze& maze);

/// Prints one "(column, row)" a line, counting from 0.
/// A square out of range throws std::out_of_range before anything is printed.
void print_path(std::ostream& out, const Maze& maze, const Path& path);

}  // namespace mazehex
