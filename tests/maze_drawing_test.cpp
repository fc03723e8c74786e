// Tests the pictures of a maze by reading them back.

#include "mazehex/maze_drawing.hpp"

#include "harness/check.hpp"
#include "harness/sample_mazes.hpp"

namespace {

using namespace mazehex;

std::string picture(decltype(draw_text) draw, const std::string& text, const Path& path = {}) {
  std::ostringstream out;
  draw(out, read_maze(text), path);
  return out.str();
}

std::string digits_of_text(const std::string& drawing, int size) {
  std::vector<std::string> lines;
  std::istringstream in(drawing);
  for (std::string line; std::getline(in, line);) lines.push_back(line.append(4UL * size, ' '));
  Grid grid(size);
  for (int square = 0; square < size * size; ++square) {
    const auto wall = [&](int down, int across, char mark, int value) {
      return lines.at(square / size * 2 + down).at(square % size * 4 + across) == mark ? value : 0;
    };
    grid.digits[square] =
        wall(1, 4, '|', 1) + wall(2, 2, '-', 2) + wall(1, 0, '|', 4) + wall(0, 2, '-', 8);
  }
  return grid.text();
}

// Follows each "M x y H x" and "M x y V y" of the black walls, on a grid of 16 units.
std::string digits_of_svg(const std::string& svg, int size) {
  Grid grid(size);
  grid.digits.assign(grid.digits.size(), 0);
  const auto add = [&](int row, int column, int wall) {
    if (row >= 0 && row < size && column >= 0 && column < size) {
      grid.digits[row * size + column] += wall;
    }
  };
  for (auto at = svg.find("<path d="); (at = svg.find('M', at)) != std::string::npos; ++at) {
    std::istringstream run(svg.substr(at + 1, 20));
    int x = 0;
    int y = 0;
    int end = 0;
    char direction = 0;
    run >> x >> y >> direction >> end;
    const bool across = direction == 'H';
    for (int& moving = across ? x : y; moving < end; moving += 16) {
      add(y / 16, x / 16, across ? 8 : 4);
      add(y / 16 - (across ? 1 : 0), x / 16 - (across ? 0 : 1), across ? 2 : 1);
    }
  }
  return grid.text();
}

TEST(text_marks_the_path) {
  CHECK_EQUAL(picture(draw_text, "A9D\nC03\n76A", {0, 1, 4, 7, 8}),
              "+---+---+---+\n"
              "  *   * |   |\n"
              "+---+   +   +\n"
              "|     *     |\n"
              "+   +   +---+\n"
              "|   | *   *\n"
              "+---+---+---+\n");
}

TEST(text_marks_one_sided_walls_and_shows_gaps) {
  CHECK_EQUAL(picture(draw_text, "89D\nC43\n74B"),
              "+---+---+---+\n"
              "        |   |\n"
              "+???+   +   +\n"
              "|   ?       |\n"
              "+   +   +---+\n"
              "|   |       |\n"
              "+---+   +---+\n");
}

TEST(both_pictures_parse_back_to_the_same_digits) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    const Grid grid = altered_maze(seed);
    CHECK_EQUAL(digits_of_text(picture(draw_text, grid.text()), grid.size), grid.text());
    CHECK_EQUAL(digits_of_svg(picture(draw_svg, grid.text()), grid.size), grid.text());
  }
}

TEST(svg_draws_the_path_through_its_turns_from_start_to_exit) {
  CHECK_CONTAINS(picture(draw_svg, "A9D\nC03\n76A", {0, 1, 4, 7, 8}),
                 "d=\"M0 8L8 8L24 8L24 40L40 40h8\"");
}

TEST(svg_draws_a_one_sided_wall_in_red) {
  CHECK_CONTAINS(picture(draw_svg, "A9D\nC43\n76A"), "<path stroke=\"red\" d=\"M16 16V32\"/>");
  CHECK_EQUAL(picture(draw_svg, "A9D\nC03\n76A").find("red"), std::string::npos);
}

TEST(svg_arrows_grow_with_the_maze_and_stay_outside_it) {
  // An arrow's tip is 17 units right of its origin, before it is scaled.
  const std::string svg = picture(draw_svg, check::printed(Maze(80)));
  CHECK_CONTAINS(svg, "translate(-57 8) scale(3)");
  CHECK_CONTAINS(svg, "translate(1280 1272) scale(3)");
}

TEST(a_path_off_the_maze_throws_before_anything_is_written) {
  for (const auto print : {print_path, draw_text, draw_svg}) {
    for (const int square : {-1, 9}) {
      std::ostringstream out;
      CHECK_THROWS(std::out_of_range, print(out, Maze(3), {0, square}), "no such square");
      CHECK_EQUAL(out.str(), "");
    }
  }
}

}  // namespace
