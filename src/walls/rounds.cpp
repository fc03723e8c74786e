// In each round, every item but the ports joins the one behind its first wall in the seed's order.
//
// That gives Kruskal's maze. When the loop comes to an item's first wall, it has tried no other
// wall of the item, so nothing joins the two sides yet and the wall goes. The two are then one
// item, for which the same holds. A wall that ends up inside an item would close a loop, and stays.
//
// Which wall is first is a matter of chance, so a branch on it would often be mispredicted. The
// loops write every candidate instead, and move on by 1 to keep it or by 0 to drop it.

#include "rounds.hpp"

#include <algorithm>
#include <numeric>

namespace mazehex {
namespace {

// A wall's rank, then its place in the list, which breaks a tie just as its number does.
using Choice = std::uint64_t;

std::vector<Choice> choose_first_walls(const WallsToTry& tile) {
  std::vector<Choice> choices(tile.item_count, UINT64_MAX);
  Choice place = 0;
  for (const Wall& wall : tile.walls) {
    const Choice choice = (wall.key & rank_bits) | place++;
    choices[wall.a] = std::min(choices[wall.a], choice);
    choices[wall.b] = std::min(choices[wall.b], choice);
  }
  return choices;
}

// Knocks out each item's first wall, and returns the item behind it as its parent. A port is a
// root, and so is the lower of two items that have the same first wall.
std::vector<int> join(Maze& maze, const WallsToTry& tile, int port_count) {
  const std::vector<Choice> choices = choose_first_walls(tile);
  std::vector<int> parents(tile.item_count);
  std::iota(parents.begin(), parents.begin() + port_count, 0);
  // The squares that lose their right wall fill this from the front, and the others from the back.
  std::vector<int> squares(tile.item_count + 1);
  int* rights = &squares.front();
  int* bottoms = &squares.back();
  for (int item = port_count, count = tile.item_count; item < count; ++item) {
    const Wall wall = tile.walls[choices[item] & ~rank_bits];
    const int other = wall.a + wall.b - item;
    const bool is_root = (choices[other] == choices[item]) & (item < other);
    parents[item] = is_root ? item : other;
    *rights = *bottoms = wall.square();
    rights += !is_root & (wall.side() == Side::right);
    bottoms -= !is_root & (wall.side() == Side::bottom);
  }
  for (const int* at = &squares.front(); at != rights; ++at) maze.knock_out(*at, Side::right);
  for (const int* at = &squares.back(); at != bottoms; --at) maze.knock_out(*at, Side::bottom);
  return parents;
}

// Makes each tree one item, and drops the walls inside it. The ports stay the first items.
void merge(WallsToTry& tile, const std::vector<int>& parents) {
  const int count = tile.item_count;
  std::vector<int> names(count);
  int roots = 0;
  for (int item = 0; item < count; ++item) {
    names[item] = roots;
    roots += parents[item] == item;
  }
  for (int item = 0; item < count; ++item) {
    int root = parents[parents[parents[parents[item]]]];  // few trees are deeper
    while (parents[root] != root) root = parents[root];
    names[item] = names[root];
  }
  Wall* end = tile.walls.data();
  for (const Wall wall : tile.walls) {
    *end = {wall.key, names[wall.a], names[wall.b]};
    end += end->a != end->b;
  }
  tile.walls.resize(end - tile.walls.data());
  tile.item_count = roots;
}

}  // namespace

std::vector<Wall> join_items_to_ports(Maze& maze, WallsToTry tile, int port_count) {
  while (tile.item_count > port_count) merge(tile, join(maze, tile, port_count));
  return std::move(tile.walls);
}

}  // namespace mazehex
