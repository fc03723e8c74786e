// The tests' own idea of a maze.

#pragma once

#include <algorithm>
#include <queue>
#include <sstream>
#include <string>
#include <vector>

/// It shares no code with the library, so that it can judge it.
struct Grid {
  /// Every wall but the start and the exit.
  explicit Grid(int n) : size(n), digits(static_cast<std::size_t>(n) * n, 15) {
    digits.front() -= 4;
    digits.back() -= 1;
  }

  explicit Grid(const std::string& text) : size(static_cast<int>(text.find('\n'))) {
    for (const char c : text) {
      if (c != '\n') digits.push_back(static_cast<int>(hex_digits.find(c)));
    }
  }

  std::string text() const {
    std::string lines;
    for (int square = 0; square < size * size; ++square) {
      lines += hex_digits.at(digits.at(square));
      if (square % size == size - 1) lines += '\n';
    }
    return lines;
  }

  /// Builds or removes the wall between a square and the one to its right or below it.
  void toggle(int square, int next) {
    digits[square] ^= next == square + 1 ? 1 : 2;
    digits[next] ^= next == square + 1 ? 4 : 8;
  }

  /// The squares that one step can reach.
  std::vector<int> exits(int square) const {
    std::vector<int> found;
    if ((digits[square] & 1) == 0 && square % size < size - 1) found.push_back(square + 1);
    if ((digits[square] & 2) == 0 && square / size < size - 1) found.push_back(square + size);
    if ((digits[square] & 4) == 0 && square % size > 0) found.push_back(square - 1);
    if ((digits[square] & 8) == 0 && square / size > 0) found.push_back(square - size);
    return found;
  }

  /// Flood fill: each square's number of steps from the start, or -1.
  std::vector<int> distances() const {
    std::vector<int> distance(digits.size(), -1);
    distance[0] = 0;
    for (std::queue<int> wet({0}); !wet.empty(); wet.pop()) {
      for (const int next : exits(wet.front())) {
        if (distance[next] >= 0) continue;
        distance[next] = distance[wet.front()] + 1;
        wet.push(next);
      }
    }
    return distance;
  }

  /// Whether neighbors agree, and the outer wall is open at the start and the exit alone.
  bool walls_are_sound() const {
    for (int square = 0; square < size * size; ++square) {
      const int row = square / size;
      const int column = square % size;
      const auto has = [&](int offset, int wall) { return (digits[square + offset] & wall) != 0; };
      if (has(0, 1) != (column < size - 1 ? has(1, 4) : row < size - 1)) return false;
      if (has(0, 2) != (row < size - 1 ? has(size, 8) : true)) return false;
      if (column == 0 && has(0, 4) != (row > 0)) return false;
      if (row == 0 && !has(0, 8)) return false;
    }
    return true;
  }

  int unreached() const {
    const std::vector<int> distance = distances();
    return static_cast<int>(std::count(distance.begin(), distance.end(), -1));
  }

  int passages() const {
    std::size_t ends = 0;
    for (int square = 0; square < size * size; ++square) ends += exits(square).size();
    return static_cast<int>(ends / 2);
  }

  bool is_perfect() const {
    return walls_are_sound() && unreached() == 0 && passages() == size * size - 1;
  }

  static constexpr std::string_view hex_digits = "0123456789ABCDEF";
  int size;
  std::vector<int> digits;
};
