// Tests the rules of Hex, on tiny games and against a flood fill.

#include "mazehex/hex_board.hpp"

#include "harness/check.hpp"
#include "harness/count_allocations.hpp"
#include "mazehex/hex_drawing.hpp"
#include "oracles/hex_oracle.hpp"

namespace {

using namespace mazehex;

std::string neighbors(int cell, Player player, int size = 11) {
  std::string list;
  for (const int item : HexBoard(size).neighbors(cell, player)) list += ',' + std::to_string(item);
  return list.substr(1);
}

std::string result_on_3x3(std::initializer_list<int> cells) {
  HexBoard board(3);
  std::string result;
  for (const int cell : cells) result += board.play(cell) == MoveResult::played ? "" : "error, ";
  if (!board.winner()) return result + "no winner";
  return result + name(*board.winner()) + " after " + std::to_string(board.move_count());
}

TEST(a_corner_touches_one_edge_of_each_player) {
  CHECK_EQUAL(neighbors(1, Player::blue), "2,12,123");
  CHECK_EQUAL(neighbors(1, Player::red), "2,12,124");
  CHECK_EQUAL(neighbors(11, Player::blue), "10,21,22,122");
  CHECK_EQUAL(neighbors(11, Player::red), "10,21,22,124");
  CHECK_EQUAL(neighbors(111, Player::blue), "100,101,112,123");
  CHECK_EQUAL(neighbors(111, Player::red), "100,101,112,125");
  CHECK_EQUAL(neighbors(121, Player::blue), "110,120,122");
  CHECK_EQUAL(neighbors(1, Player::blue, 1), "2,3");
}

TEST(the_wrong_diagonal_is_not_adjacent) {
  CHECK_EQUAL(result_on_3x3({1, 2, 5, 3, 9}), "no winner");
}
TEST(the_right_diagonal_is_adjacent) {
  CHECK_EQUAL(result_on_3x3({7, 1, 5, 2, 3}), "Blue after 5");
}
TEST(a_row_does_not_wrap) {
  CHECK_EQUAL(result_on_3x3({3, 1, 4}), "no winner");
  CHECK_EQUAL(result_on_3x3({4, 1, 3}), "no winner");
}
TEST(red_cannot_use_blues_edge) { CHECK_EQUAL(result_on_3x3({5, 1, 6, 7}), "no winner"); }
TEST(the_last_free_cell_can_win) {
  CHECK_EQUAL(result_on_3x3({4, 1, 6, 3, 2, 7, 8, 9, 5}), "Blue after 9");
}
TEST(a_stone_is_never_overwritten) {
  CHECK_EQUAL(result_on_3x3({4, 4, 1, 5, 2, 6}), "error, Blue after 5");
}

TEST(agrees_with_flood_fill_after_every_move) {
  for (int size = 1; size <= 16; ++size) {
    for (unsigned seed = 0; seed < 40; ++seed) {
      HexBoard board(size);
      HexOracle oracle(size);
      int moves = 0;
      for (const int cell : random_game(size, seed)) {
        oracle.at(cell) = moves++ % 2 == 0 ? 'B' : 'R';
        CHECK(board.play(cell) == MoveResult::played);
        CHECK_EQUAL(board.move_count(), moves);
        CHECK_EQUAL(name(board.owner(cell).value()).front(), oracle.at(cell));
        CHECK_EQUAL(board.winner() == Player::blue, oracle.shortest_chain('B') > 0);
        CHECK_EQUAL(board.winner() == Player::red, oracle.shortest_chain('R') > 0);
        if (board.winner()) break;
      }
      CHECK(board.winner());
    }
  }
}

TEST(the_chain_is_the_winners_connected_edge_to_edge_and_shortest) {
  for (const int size : {1, 2, 3, 4, 5, 8, 11, 19, 40}) {
    for (unsigned seed = 0; seed < 50; ++seed) {
      HexBoard board(size);
      HexOracle oracle(size);
      for (const int cell : random_game(size, seed)) {
        if (board.winner()) break;
        CHECK(board.winning_chain().empty());
        oracle.at(cell) = name(board.next_player()).front();
        board.play(cell);
      }
      const char stone = name(board.winner().value()).front();
      const std::vector<int> chain = board.winning_chain();
      CHECK_EQUAL(static_cast<int>(chain.size()), oracle.shortest_chain(stone));
      CHECK_EQUAL(oracle.progress(stone, chain.front()), 0);
      CHECK_EQUAL(oracle.progress(stone, chain.back()), size - 1);
      for (std::size_t i = 0; i < chain.size(); ++i) {
        CHECK_EQUAL(oracle.at(chain[i]), stone);
        CHECK(i == 0 || oracle.touch(chain[i - 1], chain[i]));
      }
    }
  }
}

TEST(a_numbered_board_highlights_every_stone_until_the_win_and_then_the_chain_alone) {
  HexBoard board(2);
  const auto picture = [&] {
    std::ostringstream out;
    draw_board(out, board, Color::on, FreeCells::numbers);
    return out.str();
  };
  for (const int cell : {1, 3}) board.play(cell);
  CHECK_CONTAINS(picture(), "\x1B[1;97;41mR");
  board.play(2);
  CHECK_CONTAINS(picture(), "\x1B[1;97;44mB");
  CHECK_EQUAL(picture().find("\x1B[1;97;41mR"), std::string::npos);
}

TEST(a_won_game_takes_no_more_stones) {
  HexBoard board(2);
  for (const int cell : {1, 3, 2}) board.play(cell);
  CHECK(board.play(4) == MoveResult::game_over);
  CHECK(board.play(1) == MoveResult::game_over);
  CHECK(!board.owner(4));
  CHECK_EQUAL(board.move_count(), 3);
}

TEST(a_move_allocates_nothing) {
  const std::size_t at_first = bytes_allocated();
  HexBoard board;
  const std::vector<int> cells = random_game(11, 1);
  const std::size_t before = bytes_allocated();
  CHECK(before > at_first);
  for (const int cell : cells) board.play(cell);
  CHECK_EQUAL(bytes_allocated(), before);
}

TEST(a_size_or_cell_out_of_range_throws) {
  for (const int size : {-1, 0, 1001, 1 << 30}) {
    CHECK_THROWS(std::invalid_argument, HexBoard(size), "from 1 to 1000");
  }
  HexBoard board;
  for (const int cell : {-1, 0, 122}) {
    CHECK_THROWS(std::out_of_range, board.play(cell), "no cell");
    CHECK_THROWS(std::out_of_range, board.owner(cell), "no cell");
    CHECK_THROWS(std::out_of_range, board.neighbors(cell, Player::red), "no cell");
  }
  CHECK_EQUAL(board.move_count(), 0);
}

TEST(a_board_that_was_moved_from_throws) {
  std::vector<HexBoard> boards{HexBoard(1)};
  boards[0].play(1);
  const HexBoard moved = std::move(boards[0]);
  CHECK_THROWS(std::out_of_range, boards[0].play(1), "no cell");
  CHECK_THROWS(std::out_of_range, boards[0].owner(1), "no cell");
  CHECK_THROWS(std::out_of_range, boards[0].winning_chain(), "no cell");
  CHECK(moved.winning_chain() == std::vector{1});
}

TEST(a_seventh_neighbor_throws_and_leaves_the_six) {
  Neighbors six = HexBoard().neighbors(83, Player::blue);
  CHECK_THROWS(std::out_of_range, six.add(7), "array");
  CHECK(std::vector(six.begin(), six.end()) == std::vector({72, 73, 82, 84, 93, 94}));
}

}  // namespace
