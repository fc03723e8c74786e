// The maze that a size and a seed must give, found with no union-find and no code of the library.

#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "grid.hpp"

inline std::uint64_t mix(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

/// Prim's algorithm: grow one region, always through the lightest wall on its border. The weights
/// are those of src/walls/wall_order.hpp, written out again, and a tie goes to the lower number.
/// No two walls are then equal, so Kruskal's algorithm must give the same maze.
inline std::string prims_maze(int size, std::uint64_t seed) {
  Grid grid(size);
  std::vector<bool> reached(grid.digits.size());
  std::set<std::pair<std::uint64_t, int>> border;  // each wall's weight, and its number
  const auto offer = [&](int wall) {
    border.emplace(mix(mix(seed) + wall * 0x9E3779B97F4A7C15) >> 32, wall);
  };
  const auto reach = [&](int square) {
    reached[square] = true;
    if (square % size < size - 1 && !reached[square + 1]) offer(2 * square);
    if (square / size < size - 1 && !reached[square + size]) offer(2 * square + 1);
    if (square % size > 0 && !reached[square - 1]) offer(2 * (square - 1));
    if (square / size > 0 && !reached[square - size]) offer(2 * (square - size) + 1);
  };
  for (reach(0); !border.empty();) {
    const int wall = border.extract(border.begin()).value().second;
    const int square = wall / 2;
    const int next = square + (wall % 2 == 0 ? 1 : size);
    if (reached[square] && reached[next]) continue;
    grid.toggle(square, next);
    reach(reached[square] ? next : square);
  }
  return grid.text();
}
