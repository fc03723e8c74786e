// Tests a Maze's walls and ranges.

#include "mazehex/maze.hpp"

#include "harness/check.hpp"

namespace {

using namespace mazehex;

TEST(starts_with_every_wall_but_the_start_and_the_exit) {
  CHECK_EQUAL(check::printed(Maze(3)), "BFF\nFFF\nFFE\n");
  CHECK_EQUAL(check::printed(Maze(1)), "A\n");
}

TEST(a_wall_is_knocked_out_of_both_its_squares) {
  Maze maze(3);
  for (const Side side : all_sides) maze.knock_out(4, side);
  maze.knock_out(4, Side::top);
  CHECK_EQUAL(check::printed(maze), "BDF\nE0B\nF7E\n");
}

TEST(rows_do_not_wrap) {
  const Maze maze(3);
  CHECK(!maze.neighbor(2, Side::right));
  CHECK(!maze.neighbor(3, Side::left));
  CHECK(!maze.neighbor(2, Side::top));
  CHECK(!maze.neighbor(6, Side::bottom));
}

TEST(a_size_or_square_out_of_range_throws) {
  CHECK_THROWS(std::invalid_argument, Maze(0), "from 1 to 40000");
  CHECK_THROWS(std::invalid_argument, Maze(40'001), "from 1 to 40000");
  Maze maze(3);
  for (const int square : {-1, 9}) {
    CHECK_THROWS(std::out_of_range, maze.has_wall(square, Side::top), "no such square");
    CHECK_THROWS(std::out_of_range, maze.neighbor(square, Side::top), "no such square");
    CHECK_THROWS(std::out_of_range, maze.knock_out(square, Side::top), "no such square");
  }
  CHECK_EQUAL(check::printed(maze), "BFF\nFFF\nFFE\n");
}

TEST(a_maze_that_was_moved_from_throws) {
  std::vector<Maze> mazes{Maze(3)};
  const Maze moved = std::move(mazes[0]);
  CHECK_THROWS(std::out_of_range, mazes[0].has_wall(0, Side::top), "no such square");
  CHECK_THROWS(std::out_of_range, mazes[0].knock_out(4, Side::top), "no such square");
  CHECK_THROWS(std::out_of_range, check::printed(mazes[0]), "no such square");
  CHECK_EQUAL(check::printed(moved), "BFF\nFFF\nFFE\n");
}

}  // namespace
