// Lists the walls of a maze, and sorts them.

#include "wall_order.hpp"

#include <array>
#include <utility>

namespace mazehex {

WallsToTry every_wall(const Maze& maze, WallOrder order) {
  std::vector<Wall> walls;
  walls.reserve(std::size_t{2} * maze.square_count());
  for (int square = 0; square < maze.square_count(); ++square) {
    for (const Side side : {Side::right, Side::bottom}) {
      const auto other = maze.neighbor(square, side);
      if (other) walls.push_back({order.key(square, side), square, *other});
    }
  }
  return {std::move(walls), maze.square_count()};
}

// Keys are spread evenly, so a radix sort on their top 22 bits leaves little for insertion to do.
void sort_by_key(std::vector<Wall>& walls) {
  std::vector<Wall> sorted(walls.size());
  for (const int shift : {42, 53}) {
    const auto bucket = [shift](const Wall& wall) {
      return static_cast<int>((wall.key >> shift) % 2048);
    };
    std::array<std::size_t, 2048> starts{};
    for (const Wall& wall : walls) ++starts[bucket(wall)];
    std::size_t before = 0;
    for (std::size_t& start : starts) before += std::exchange(start, before);
    for (const Wall& wall : walls) sorted[starts[bucket(wall)]++] = wall;
    walls.swap(sorted);
  }
  for (std::size_t i = 1; i < walls.size(); ++i) {
    for (std::size_t j = i; j > 0 && walls[j].key < walls[j - 1].key; --j) {
      std::swap(walls[j], walls[j - 1]);
    }
  }
}

}  // namespace mazehex
