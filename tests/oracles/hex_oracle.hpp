// The tests' own idea of Hex.

#pragma once

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <queue>
#include <random>
#include <vector>

/// Stones in a grid, and a flood fill. It uses no union-find.
class HexOracle {
 public:
  explicit HexOracle(int size) : size_(size), stones_(static_cast<std::size_t>(size) * size, '.') {}

  char& at(int cell) { return stones_[cell - 1]; }

  /// On these axes, a cell touches those at a distance of 1.
  bool touch(int cell, int other) const {
    const int rows = (cell - 1) / size_ - (other - 1) / size_;
    const int columns = (cell - 1) % size_ - (other - 1) % size_;
    return std::abs(rows) + std::abs(columns) + std::abs(rows + columns) == 2;
  }

  /// How far a cell is from the first edge of 'B' or 'R'.
  int progress(char stone, int cell) const {
    return stone == 'B' ? (cell - 1) % size_ : (cell - 1) / size_;
  }

  /// The number of stones in a shortest chain from edge to edge, or 0 if there is none.
  int shortest_chain(char stone) const {
    std::vector<int> length(stones_.size() + 1);
    std::queue<int> wet;
    const auto flood = [&](int cell, int stones) {
      if (stones_[cell - 1] != stone || length[cell] != 0) return;
      length[cell] = stones;
      wet.push(cell);
    };
    for (int i = 0; i < size_; ++i) flood(stone == 'B' ? i * size_ + 1 : i + 1, 1);
    for (; !wet.empty(); wet.pop()) {
      const int cell = wet.front();
      if (progress(stone, cell) == size_ - 1) return length[cell];
      for (const int step : {-size_, 1 - size_, -1, 1, size_ - 1, size_}) {
        const int next = cell + step;
        if (next >= 1 && next <= size_ * size_ && touch(cell, next)) flood(next, length[cell] + 1);
      }
    }
    return 0;
  }

 private:
  int size_;
  std::vector<char> stones_;
};

/// Every cell once, in a seeded order.
inline std::vector<int> random_game(int size, unsigned seed) {
  std::vector<int> cells(static_cast<std::size_t>(size) * size);
  std::iota(cells.begin(), cells.end(), 1);
  std::shuffle(cells.begin(), cells.end(), std::mt19937(seed));
  return cells;
}
