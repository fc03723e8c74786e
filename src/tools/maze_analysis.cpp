// Finds a maze's faults with a DisjointSet, and its path with a breadth-first search.

#include "mazehex/maze_analysis.hpp"

#include <ostream>
#include <queue>

#include "check_squares.hpp"
#include "mazehex/disjoint_set.hpp"

namespace mazehex {
namespace {

Fault fault_at(const Maze& maze, int square, FaultKind kind, std::optional<Side> side = {}) {
  return {kind, square / maze.size() + 1, square % maze.size() + 1, side};
}

std::string name(Side side) {
  if (side == Side::right) return "right";
  if (side == Side::bottom) return "bottom";
  return side == Side::left ? "left" : "top";
}

bool should_have_wall(const Maze& maze, int square, Side side) {
  if (const auto other = maze.neighbor(square, side)) return maze.has_wall(*other, opposite(side));
  const bool is_start = square == 0 && side == Side::left;
  const bool is_exit = square == maze.square_count() - 1 && side == Side::right;
  return !is_start && !is_exit;
}

FaultKind kind_of_wrong_wall(const Maze& maze, int square, Side side) {
  const bool inner = maze.neighbor(square, side).has_value();
  if (!maze.has_wall(square, side)) {
    return inner ? FaultKind::one_sided_passage : FaultKind::gap_in_outer_wall;
  }
  if (inner) return FaultKind::one_sided_wall;
  return side == Side::left ? FaultKind::closed_start : FaultKind::closed_exit;
}

// A breadth-first search from the exit: for each square reached, the side that leads back there.
std::vector<Side> ways_to_exit(const Maze& maze) {
  constexpr Side unreached{};
  std::vector<Side> way(maze.square_count(), unreached);
  way.back() = Side::right;
  for (std::queue<int> reached({maze.square_count() - 1}); way[0] == unreached; reached.pop()) {
    if (reached.empty()) throw std::runtime_error("there is no path from the start to the exit");
    for (const Side side : all_sides) {
      if (maze.has_wall(reached.front(), side)) continue;
      const auto next = maze.neighbor(reached.front(), side);
      if (!next || way[*next] != unreached) continue;
      way[*next] = opposite(side);
      reached.push(*next);
    }
  }
  return way;
}

}  // namespace

std::string describe(const Fault& fault) {
  const Side side = fault.side.value_or(Side::left);
  const auto place_at = [&](int down, int across) {
    return "row " + std::to_string(fault.row + down) + ", column " +
           std::to_string(fault.column + across);
  };
  const std::string place = place_at(0, 0);
  const std::string other = side == Side::right ? place_at(0, 1) : place_at(1, 0);
  const std::string its_side = " on its " + name(side) + " side";
  const std::string legend = " (walls are right 1, bottom 2, left 4, top 8)";
  switch (fault.kind) {
    case FaultKind::one_sided_wall:
      return place + " has a wall" + its_side + ", but " + other + " is open there" + legend;
    case FaultKind::one_sided_passage:
      return place + " is open" + its_side + ", but " + other + " has a wall there" + legend;
    case FaultKind::gap_in_outer_wall:
      return place + " has a gap in the outer wall" + its_side + legend;
    case FaultKind::closed_start:
      return place + " is the start, but is closed" + its_side + legend;
    case FaultKind::closed_exit:
      return place + " is the exit, but is closed" + its_side + legend;
    case FaultKind::unreachable:
      return place + " is unreachable from the start";
    case FaultKind::loop:
      break;
  }
  return place + " closes a loop with the passage" + its_side;
}

std::optional<Fault> find_faulty_wall(const Maze& maze) {
  for (int square = 0; square < maze.square_count(); ++square) {
    for (const Side side : all_sides) {
      if (maze.has_wall(square, side) == should_have_wall(maze, square, side)) continue;
      return fault_at(maze, square, kind_of_wrong_wall(maze, square, side), side);
    }
  }
  return std::nullopt;
}

std::vector<Fault> find_faults(const Maze& maze) {
  if (const auto fault = find_faulty_wall(maze)) return {*fault};

  // A passage between two squares that are already connected closes a loop.
  DisjointSet sets(maze.square_count());
  std::vector<Fault> faults;
  for (int square = 1; square < maze.square_count(); ++square) {
    for (const Side side : {Side::left, Side::top}) {
      if (maze.has_wall(square, side) || sets.unite(*maze.neighbor(square, side), square)) continue;
      if (faults.empty()) faults.push_back(fault_at(maze, square, FaultKind::loop, side));
    }
  }
  if (sets.set_count() > 1) {
    int square = 1;
    while (sets.connected(0, square)) ++square;
    faults.insert(faults.begin(), fault_at(maze, square, FaultKind::unreachable));
  }
  return faults;
}

Path solve(const Maze& maze) {
  if (const auto fault = find_faulty_wall(maze)) throw std::runtime_error(describe(*fault));
  const std::vector<Side> way = ways_to_exit(maze);
  const auto after = [&](int square) { return maze.neighbor(square, way[square]); };

  // Measure first: a growing vector would briefly hold a long path twice.
  std::size_t length = 0;
  for (std::optional<int> square = 0; square; square = after(*square)) ++length;
  Path path(length, 0);
  for (std::size_t i = 1; i < length; ++i) path[i] = *after(path[i - 1]);
  return path;
}

void print_path(std::ostream& out, const Maze& maze, const Path& path) {
  check_squares(maze, path);
  out.width(0);  // cancels any std::setw of the caller's, which would pad the first line
  for (const int square : path) {
    out << '(' + std::to_string(square % maze.size()) + ", " +
               std::to_string(square / maze.size()) + ")\n";
  }
}

}  // namespace mazehex
