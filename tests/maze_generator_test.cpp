// Tests that mazes are perfect, and fixed by their seed.

#include "mazehex/maze_generator.hpp"

#include "harness/check.hpp"
#include "oracles/prim.hpp"

namespace {

using namespace mazehex;

std::string maze_text(int size, std::uint64_t seed) {
  std::ostringstream out;
  MazeGenerator(size, seed).print(out);
  return out.str();
}

std::uint64_t fnv1a(const std::string& text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  return hash;
}

TEST(every_size_from_3_to_130_is_perfect) {
  for (int size = 3; size <= 130; ++size) {
    const std::string text = maze_text(size, size);
    const Grid grid(text);
    CHECK_EQUAL(grid.size, size);
    CHECK_EQUAL(grid.text(), text);
    CHECK(grid.walls_are_sound());
    CHECK_EQUAL(grid.unreached(), 0);
    CHECK_EQUAL(grid.passages(), size * size - 1);
  }
}

TEST(agrees_with_prims_algorithm) {
  for (int size = 3; size <= 40; ++size) {
    for (const std::uint64_t seed : {std::uint64_t{0}, mix(size), UINT64_MAX}) {
      CHECK_EQUAL(maze_text(size, seed), prims_maze(size, seed));
    }
  }
}

// Users are promised these for good.
TEST(a_size_and_a_seed_always_give_the_same_maze) {
  CHECK_EQUAL(maze_text(3, 0), "A89\nC15\n776\n");
  CHECK_EQUAL(maze_text(5, 1), "A89DD\nD7401\n5E177\n694AB\nE22AA\n");
  CHECK_EQUAL(maze_text(4, UINT64_MAX), "A9E9\nD5C1\n4215\n6B76\n");
  CHECK_EQUAL(fnv1a(maze_text(100, 2)), 0x4893BA5284A2BF86U);
  CHECK_EQUAL(fnv1a(maze_text(257, 3)), 0x1710D3BB9F3F5341U);
  CHECK_EQUAL(fnv1a(maze_text(1000, 42)), 0x7562222488E42487U);
}

TEST(a_size_out_of_range_throws) {
  for (const int size : {-5, 0, 2, 40'001}) {
    CHECK_THROWS(std::invalid_argument, MazeGenerator(size, 0), "from 3 to 40000");
  }
}

}  // namespace
