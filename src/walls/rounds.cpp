// In each round, every item but the ports joins the one behind its first wall in the seed's order.
//
// That gives Kruskal's maze. When his loop comes to an item's first wall, no other wall of the item
// has been tried, so nothing joins it to the far side yet and the wall goes. The two are then one
// item, and the same holds for that. A wall that ends up inside an item would close a loop.
//
// Which wall is first is a matter of chance, so a branch on it would often be mispredicted. The
// loops write every candidate instead, and move on by 0 or 1 to keep it.

#include "rounds.hpp"

#include <algorithm>
#include <numeric>

namespace mazehex {
namespace {

// A wall's rank, then its place in the list, which breaks a tie just as its number does.
using Choice = std::uint64_t;
constexpr Choice no_choice = UINT64_MAX;

class Rounds {
 public:
  Rounds(Maze& maze, WallsToTry& tile, int ports)
      : maze_(maze),
        walls_(tile.walls),
        ports_(ports),
        items_(tile.item_count),
        parents_(items_),
        names_(items_),
        rights_(items_),
        bottoms_(items_) {
    std::iota(parents_.begin(), parents_.begin() + ports, 0);
    std::iota(names_.begin(), names_.begin() + ports, 0);
  }

  void run() {
    while (items_ > ports_) {
      choose_first_walls();
      const int roots = join();
      rename();
      items_ = roots;
    }
  }

 private:
  void choose_first_walls() {
    choices_.assign(items_, no_choice);
    std::uint32_t place = 0;
    for (const Wall wall : walls_) {
      const Choice choice = (wall.key & 0xFFFFFFFF00000000) | place++;
      choices_[wall.a] = std::min(choices_[wall.a], choice);
      choices_[wall.b] = std::min(choices_[wall.b], choice);
    }
    std::fill_n(choices_.begin(), ports_, no_choice);
  }

  int join() {
    int roots = ports_;
    int rights = 0;
    int bottoms = 0;
    for (int item = ports_, items = items_; item < items; ++item) {
      const Wall wall = walls_[static_cast<std::uint32_t>(choices_[item])];
      const int other = wall.a + wall.b - item;
      const int is_root = (choices_[other] == choices_[item]) & (item < other);
      parents_[item] = other + is_root * (item - other);
      names_[item] = roots;
      roots += is_root;
      rights_[rights] = bottoms_[bottoms] = wall.square();
      rights += !is_root & (wall.side() == Side::right);
      bottoms += !is_root & (wall.side() == Side::bottom);
    }
    for (int i = 0; i < rights; ++i) maze_.knock_out(rights_[i], Side::right);
    for (int i = 0; i < bottoms; ++i) maze_.knock_out(bottoms_[i], Side::bottom);
    return roots;
  }

  void rename() {
    for (int item = ports_, items = items_; item < items; ++item) {
      int root = parents_[parents_[parents_[parents_[item]]]];
      while (parents_[root] != root) root = parents_[root];
      names_[item] = names_[root];
    }
    std::size_t kept = 0;
    for (const Wall old : walls_) {
      const Wall wall{old.key, names_[old.a], names_[old.b]};
      walls_[kept] = wall;
      kept += wall.a != wall.b;
    }
    walls_.resize(kept);
  }

  Maze& maze_;
  std::vector<Wall>& walls_;
  int ports_;
  int items_;
  std::vector<Choice> choices_;
  std::vector<int> parents_, names_, rights_, bottoms_;
};

}  // namespace

std::vector<Wall> join_items_to_ports(Maze& maze, WallsToTry tile, int port_count) {
  Rounds(maze, tile, port_count).run();
  return std::move(tile.walls);
}

}  // namespace mazehex
