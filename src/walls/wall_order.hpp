// Turns a seed into a random order of the walls.

#pragma once

#include "walls.hpp"

namespace mazehex {

/// The part of a Wall's key that is its weight.
constexpr std::uint64_t weight_bits = 0xFFFFFFFF00000000;

/// Gives each wall its random weight. The weights decide which maze a seed gives, so this class
/// must never change. It uses nothing from <random>, whose shuffles differ between libraries.
class WallOrder {
 public:
  explicit WallOrder(std::uint64_t seed) : start_(mix(seed)) {}

  /// The key of a square's right or bottom wall. The weight is computed from the seed and the
  /// wall's number alone, so it is the same whichever thread asks for it, and whenever.
  std::uint64_t key(int square, Side side) const {
    const std::uint64_t number = 2ULL * square + (side == Side::bottom ? 1 : 0);
    return (mix(start_ + number * 0x9E3779B97F4A7C15) & weight_bits) | number;
  }

 private:
  // Scrambles the bits of x. The constants here and in key() are from the SplitMix64 generator.
  static std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
  }

  std::uint64_t start_;
};

/// Lists every wall that stands between two squares. Each square is an item.
WallsToTry every_wall(const Maze& maze, WallOrder order);

/// Since the weights are random, this shuffles the walls.
void sort_by_key(std::vector<Wall>& walls);

}  // namespace mazehex
