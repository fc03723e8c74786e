#include "wall_order.hpp"

#include <array>
#include <numeric>

namespace mazehex {

// Keys are spread evenly, so a radix sort on their top 22 bits leaves little for insertion to do.
void sort_by_key(std::vector<Wall>& walls) {
  std::vector<Wall> sorted(walls.size());
  for (const int shift : {42, 53}) {
    const auto bucket = [shift](const Wall& wall) { return (wall.key >> shift) % 2048; };
    std::array<std::size_t, 2048> starts{};
    for (const Wall& wall : walls) ++starts[bucket(wall)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::size_t{0});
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
