// The Hex assignment: join each stone to its neighbors, and see whether two edges have met.

#include "mazehex/hex_board.hpp"

#include <stdexcept>

namespace mazehex {
namespace {

constexpr int edge_count = 4;

int checked_size(int size) {
  if (size >= 1 && size <= HexBoard::max_size) return size;
  throw std::invalid_argument("HexBoard: the size must be from 1 to " +
                              std::to_string(HexBoard::max_size));
}

}  // namespace

HexBoard::HexBoard(int size)
    : size_(checked_size(size)), groups_(1 + cell_count() + edge_count), owners_(groups_.size()) {
  owners_[item(Edge::left)] = owners_[item(Edge::right)] = Player::blue;
  owners_[item(Edge::top)] = owners_[item(Edge::bottom)] = Player::red;
}

MoveResult HexBoard::play(int cell) {
  check_range(cell);
  if (winner_) return MoveResult::game_over;
  if (owners_[cell]) return MoveResult::cell_taken;

  // 1. Keep track of who has the cell.
  const Player player = next_player();
  owners_[cell] = player;
  ++move_count_;

  // 2. Unite it with the player's own stones and edges around it.
  for (const int neighbor : neighbors(cell, player)) {
    if (owners_[neighbor] == player) groups_.unite(neighbor, cell);
  }

  // 3. The player has won if both of their edges are now in one set.
  const auto [from, to] = edges_of(player);
  if (groups_.connected(from, to)) winner_ = player;
  return MoveResult::played;
}

Neighbors HexBoard::neighbors(int cell, Player player) const {
  check_range(cell);
  const int row = (cell - 1) / size_;
  const int column = (cell - 1) % size_;
  const int last = size_ - 1;
  Neighbors found;
  if (row > 0) found.add(cell - size_);                       // north-west
  if (row > 0 && column < last) found.add(cell - size_ + 1);  // north-east
  if (column > 0) found.add(cell - 1);                        // west
  if (column < last) found.add(cell + 1);                     // east
  if (row < last && column > 0) found.add(cell + size_ - 1);  // south-west
  if (row < last) found.add(cell + size_);                    // south-east
  if (player == Player::blue && column == last) found.add(item(Edge::right));
  if (player == Player::blue && column == 0) found.add(item(Edge::left));
  if (player == Player::red && row == 0) found.add(item(Edge::top));
  if (player == Player::red && row == last) found.add(item(Edge::bottom));
  return found;
}

std::optional<Player> HexBoard::owner(int cell) const {
  check_range(cell);
  return owners_[cell];
}

// owners_ is empty only after std::move has given this board's contents to another board.
void HexBoard::check_range(int cell) const {
  if (cell >= 1 && cell <= cell_count() && !owners_.empty()) return;
  throw std::out_of_range("HexBoard: no cell " + std::to_string(cell));
}

std::pair<int, int> HexBoard::edges_of(Player player) const {
  if (player == Player::blue) return {item(Edge::left), item(Edge::right)};
  return {item(Edge::top), item(Edge::bottom)};
}

}  // namespace mazehex
