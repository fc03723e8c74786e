// The walls of a maze, and the order in which a seed tries them.

#pragma once

#include <cstdint>
#include <vector>

#include "mazehex/maze.hpp"

namespace mazehex {

/// The order in which a seed tries the walls. It decides the maze, so it must never change.
/// It uses nothing from <random>, whose shuffles and distributions differ between libraries.
class WallOrder {
 public:
  explicit WallOrder(std::uint64_t seed) : start_(mix(seed)) {}

  std::uint64_t key(int square, Side side) const {
    const std::uint64_t number = 2ULL * square + (side == Side::bottom ? 1 : 0);
    return (mix(start_ + number * 0x9E3779B97F4A7C15) & 0xFFFFFFFF00000000) | number;
  }

 private:
  // The hash of the SplitMix64 generator.
  static std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
  }

  std::uint64_t start_;
};

/// The right or bottom wall of a square, between the DisjointSet items `a` and `b`.
struct Wall {
  std::uint64_t key;  // its rank, then its number: twice the square's, plus 1 for a bottom wall
  int a;
  int b;

  int square() const { return static_cast<int>(static_cast<std::uint32_t>(key) / 2); }
  Side side() const { return key % 2 == 0 ? Side::right : Side::bottom; }
};

struct WallsToTry {
  std::vector<Wall> walls;
  int item_count;  // every `a` and `b` is below it
};

/// All the inner walls. Each square is an item.
WallsToTry every_wall(const Maze& maze, WallOrder order);

void sort_by_key(std::vector<Wall>& walls);

}  // namespace mazehex
