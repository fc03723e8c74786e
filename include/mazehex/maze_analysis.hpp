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

/// Finds the first wall that only one of its two squares has, or the first place where the outer
/// wall is wrong. The outer wall must be closed everywhere but at the start and the exit.
std::optional<Fault> find_faulty_wall(const Maze& maze);

/// Returns the first faulty wall. If there is none, it returns the first unreachable square and the
/// first loop, where the maze has them. So the list is empty for a perfect maze.
std::vector<Fault> find_faults(const Maze& maze);

/// Squares, from the start to the exit.
using Path = std::vector<int>;

/// Finds a shortest path. Throws std::runtime_error if a wall is faulty, or if there is no path.
Path solve(const Maze& maze);

/// Prints each square on its own line, as "(column, row)", counting from 0.
/// A square out of range throws std::out_of_range before anything is printed.
void print_path(std::ostream& out, const Maze& maze, const Path& path);

}  // namespace mazehex
