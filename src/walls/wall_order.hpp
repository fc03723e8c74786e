// The order in which a seed tries the walls.

#pragma once

#include "walls.hpp"

namespace mazehex {

constexpr std::uint64_t rank_bits = 0xFFFFFFFF00000000;  // of a key

/// It decides the maze, so it must never change. It uses nothing from <random>, whose shuffles and
/// distributions differ between libraries.
class WallOrder {
 public:
  explicit WallOrder(std::uint64_t seed) : start_(mix(seed)) {}

  /// Square s, counted by rows from 0, has the right wall 2s and the bottom wall 2s + 1. A wall's
  /// rank is the top 32 bits of this hash of its number, and a tie goes to the lower number.
  std::uint64_t key(int square, Side side) const {
    const std::uint64_t number = 2ULL * square + (side == Side::bottom ? 1 : 0);
    return (mix(start_ + number * 0x9E3779B97F4A7C15) & rank_bits) | number;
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

/// All the inner walls. Each square is an item.
WallsToTry every_wall(const Maze& maze, WallOrder order);

void sort_by_key(std::vector<Wall>& walls);

}  // namespace mazehex
