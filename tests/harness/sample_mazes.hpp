// Mazes for the tests to work on.

#pragma once

#include <random>

#include "mazehex/maze_generator.hpp"
#include "oracles/grid.hpp"

inline mazehex::Maze read_maze(const std::string& text) {
  std::istringstream in(text);
  return mazehex::Maze::read(in);
}

/// A perfect maze after a few inner walls have been built or knocked out, on both of their sides.
inline Grid altered_maze(unsigned seed) {
  std::mt19937 random(seed);
  const int size = 3 + static_cast<int>(seed % 10);
  std::ostringstream text;
  mazehex::MazeGenerator(size, seed).print(text);
  Grid grid(text.str());
  for (auto changes = random() % (2UL * size); changes > 0; --changes) {
    const int line = static_cast<int>(random() % size);
    const int i = static_cast<int>(random() % (size - 1));
    if (random() % 2 == 0) {
      grid.toggle(line * size + i, line * size + i + 1);
    } else {
      grid.toggle(i * size + line, (i + 1) * size + line);
    }
  }
  return grid;
}
