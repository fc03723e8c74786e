// Tests the checker and the solver against a flood fill.

#include "mazehex/maze_analysis.hpp"

#include "harness/check.hpp"
#include "harness/sample_mazes.hpp"

namespace {

using namespace mazehex;

std::string faults(const std::string& text) {
  std::string lines;
  for (const Fault& fault : find_faults(read_maze(text))) lines += describe(fault) + '\n';
  return lines;
}

TEST(the_assignments_maze_is_perfect) { CHECK_EQUAL(faults("A9D\nC03\n76A"), ""); }

TEST(each_faulty_wall_is_named_with_its_place) {
  for (const auto& [maze, fault] : {
           std::pair{
               "A9D\nC13\n76A",
               "row 2, column 2 has a wall on its right side, but row 2, column 3 is open there"},
           {"A9D\nC03\n7EA",
            "row 2, column 2 is open on its bottom side, but row 3, column 2 has a wall there"},
           {"A1D\nC03\n76A", "row 1, column 2 has a gap in the outer wall on its top side"},
           {"A9D\nC02\n76A", "row 2, column 3 has a gap in the outer wall on its right side"},
           {"A9D\nC03\n36A", "row 3, column 1 has a gap in the outer wall on its left side"},
           {"A9D\nC03\n768", "row 3, column 3 has a gap in the outer wall on its bottom side"},
           {"E9D\nC03\n76A", "row 1, column 1 is the start, but is closed on its left side"},
           {"A9D\nC03\n76B", "row 3, column 3 is the exit, but is closed on its right side"},
       }) {
    CHECK_EQUAL(faults(maze),
                fault + std::string(" (walls are right 1, bottom 2, left 4, top 8)\n"));
  }
}

TEST(any_one_wrong_bit_is_found) {
  for (int square = 0; square < 9; ++square) {
    for (const int wall : {1, 2, 4, 8}) {
      Grid grid("A9D\nC03\n76A\n");
      grid.digits[square] ^= wall;
      CHECK(find_faulty_wall(read_maze(grid.text())));
      CHECK_THROWS(std::runtime_error, solve(read_maze(grid.text())), "walls are right 1");
    }
  }
}

TEST(an_island_and_a_loop_are_named_with_their_places) {
  CHECK_EQUAL(faults("A9F\nC0B\n76A"), "row 1, column 3 is unreachable from the start\n");
  CHECK_EQUAL(faults("A9D\nC03\n62A"),
              "row 3, column 2 closes a loop with the passage on its top side\n");
}

TEST(the_first_of_several_loops_is_named) {
  // This maze has no inner wall, so each 2 x 2 block of squares is a loop.
  CHECK_EQUAL(faults("889\n401\n622"),
              "row 2, column 2 closes a loop with the passage on its top side\n");
}

TEST(an_island_and_a_loop_do_not_cancel_out) {
  // It passes every check that the assignment suggests, and has the right number of passages.
  const Grid grid("89D\n417\n76A\n");
  CHECK(grid.walls_are_sound());
  CHECK_EQUAL(grid.passages(), 8);
  CHECK_EQUAL(faults(grid.text()),
              "row 1, column 3 is unreachable from the start\n"
              "row 2, column 2 closes a loop with the passage on its top side\n");
}

TEST(agrees_with_flood_fill_on_altered_mazes) {
  int perfect = 0;
  for (unsigned seed = 0; seed < 1000; ++seed) {
    const Grid grid = altered_maze(seed);
    const std::vector<Fault> found = find_faults(read_maze(grid.text()));
    CHECK_EQUAL(found.empty(), grid.is_perfect());
    perfect += found.empty() ? 1 : 0;
    if (grid.unreached() == 0) continue;
    const std::vector<int> distances = grid.distances();
    CHECK(found.front().kind == FaultKind::unreachable);
    CHECK_EQUAL((found.front().row - 1) * grid.size + found.front().column - 1,
                std::find(distances.begin(), distances.end(), -1) - distances.begin());
  }
  CHECK(perfect > 20 && perfect < 500);
}

TEST(a_path_is_walkable_and_shortest_or_there_is_none) {
  int solved = 0;
  for (unsigned seed = 0; seed < 1000; ++seed) {
    const Grid grid = altered_maze(seed);
    const Maze maze = read_maze(grid.text());
    if (grid.distances().back() < 0) {
      CHECK_THROWS(std::runtime_error, solve(maze), "there is no path");
      continue;
    }
    const Path path = solve(maze);
    CHECK_EQUAL(static_cast<int>(path.size()), grid.distances().back() + 1);
    CHECK_EQUAL(path.front(), 0);
    CHECK_EQUAL(path.back(), grid.size * grid.size - 1);
    for (std::size_t i = 1; i < path.size(); ++i) {
      const std::vector<int> exits = grid.exits(path[i - 1]);
      CHECK_EQUAL(std::count(exits.begin(), exits.end(), path[i]), 1);
    }
    ++solved;
  }
  CHECK(solved > 200 && solved < 900);
}

TEST(a_corridor_of_a_million_squares_is_solved) {
  constexpr int size = 1001;
  Grid grid(size);
  for (int first = 0; first < size * size; first += size) {
    for (int square = first; square < first + size - 1; ++square) grid.toggle(square, square + 1);
    const int turn = first / size % 2 == 0 ? first : first + size - 1;
    if (first > 0) grid.toggle(turn - size, turn);
  }
  CHECK_EQUAL(solve(read_maze(grid.text())).size(), grid.digits.size());
}

TEST(a_path_is_printed_column_first) {
  for (const auto& [text, wanted] :
       {std::pair{"A9D\nC03\n76A", "(0, 0)\n(1, 0)\n(1, 1)\n(1, 2)\n(2, 2)\n"},
        {"A", "(0, 0)\n"}}) {
    std::ostringstream out;
    print_path(out, read_maze(text), solve(read_maze(text)));
    CHECK_EQUAL(out.str(), wanted);
  }
}

}  // namespace
