// Tests that each game in data/faults exposes the fault that it is named for.

#include <iterator>

#include "harness/check.hpp"
#include "harness/shell.hpp"
#include "mazehex/hex_drawing.hpp"
#include "oracles/faulty_referee.hpp"

namespace {

struct Game {
  const char* name;
  Planted fault;

  std::string moves() const { return shell::data("faults/" + std::string(name) + ".txt"); }
  std::string expected() const { return shell::data("faults/" + std::string(name) + ".expected"); }

  std::vector<int> cells() const {
    std::istringstream in(moves());
    return {std::istream_iterator<int>(in), {}};
  }

  bool exposes(Planted planted) const {
    const std::string output = expected();
    return FaultyReferee(planted).verdict(cells()) !=
           output.substr(output.rfind('\n', output.size() - 2) + 1);
  }
};

// In the README's order.
constexpr std::array<Game, 12> games{{
    {"edges-swapped", Planted::edges_swapped},
    {"counted-from-0", Planted::counted_from_0},
    {"any-color-joins", Planted::any_color_joins},
    {"opponents-edges-win", Planted::opponents_edges_win},
    {"edge-leaks", Planted::edge_leaks},
    {"rows-wrap", Planted::rows_wrap},
    {"both-diagonals", Planted::both_diagonals},
    {"other-diagonal", Planted::other_diagonal},
    {"no-diagonal", Planted::no_diagonal},
    {"corners-have-two", Planted::corners_have_two},
    {"plays-after-win", Planted::plays_after_win},
    {"taken-overwritten", Planted::taken_overwritten},
}};

TEST(each_game_is_bare_numbers_one_to_a_line) {
  for (const Game& game : games) {
    std::string bare;
    for (const int cell : game.cells()) bare += std::to_string(cell) + '\n';
    CHECK_EQUAL(game.moves(), bare);
  }
}

TEST(a_sound_referee_and_the_library_both_give_the_expected_output) {
  for (const Game& game : games) {
    CHECK(!game.exposes(Planted::nothing));
    std::istringstream in(game.moves());
    mazehex::HexBoard board;
    board.read_moves(in);
    std::ostringstream out;
    print_result(out, board);
    CHECK_EQUAL(out.str(), game.expected());
    CHECK(board.winner());
  }
}

TEST(the_first_game_that_a_faulty_referee_gets_wrong_is_named_for_its_fault) {
  for (const Game& own : games) {
    std::string first = "none";
    for (const Game& game : games) {
      if (first == "none" && game.exposes(own.fault)) first = game.name;
    }
    CHECK_EQUAL(first, own.name);
  }
}

}  // namespace
