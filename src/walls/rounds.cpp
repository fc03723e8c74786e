// Joins the squares of a tile by Boruvka's algorithm, which works in rounds. In each round, every
// item knocks out its lightest wall, and becomes one item with the neighbor behind that wall.
// The ports, which are the squares on the tile's rim, do not choose a wall, because their lightest
// one may be in another tile.
//
// This gives the same maze as trying the walls one by one. When an item's lightest wall has its
// turn, no other wall around the item has been tried, so nothing joins the two sides yet and the
// wall is knocked out. A wall that ends up with the same item on both sides stays.
//
// An `if` on a random value is slow, because the processor cannot predict it. So these loops filter
// a list without one. They write every value at the end of the list, and then add a condition, true
// as 1 or false as 0, to the pointer to that end. If it was 0, the next value overwrites this one.

#include "rounds.hpp"

#include <algorithm>
#include <numeric>

namespace mazehex {
namespace {

// Like a wall's key, but the low 32 bits are its place in the list instead of its number. The list
// is in the order of the numbers, so a tie between two weights is broken in the same way.
using Choice = std::uint64_t;

std::vector<Choice> choose_lightest_walls(const WallsToTry& tile) {
  std::vector<Choice> choices(tile.item_count, UINT64_MAX);
  Choice place = 0;
  for (const Wall& wall : tile.walls) {
    const Choice choice = (wall.key & weight_bits) | place++;
    choices[wall.a] = std::min(choices[wall.a], choice);
    choices[wall.b] = std::min(choices[wall.b], choice);
  }
  return choices;
}

// Knocks out each item's lightest wall. Returns trees in which an item's parent is the item behind
// that wall. A root is its own parent. The roots are the ports and, where two items chose the same
// wall, the one with the lower number.
std::vector<int> join(Maze& maze, const WallsToTry& tile, int port_count) {
  const std::vector<Choice> choices = choose_lightest_walls(tile);
  std::vector<int> parents(tile.item_count);
  std::iota(parents.begin(), parents.begin() + port_count, 0);
  // Squares that lose their right wall fill this list from the front, and squares that lose their
  // bottom wall fill it from the back.
  std::vector<int> squares(tile.item_count + 1);
  int* rights = &squares.front();
  int* bottoms = &squares.back();
  for (int item = port_count, count = tile.item_count; item < count; ++item) {
    const Wall wall = tile.walls[choices[item] & ~weight_bits];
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
    int root = parents[parents[parents[parents[item]]]];  // reaches the root of most trees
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
