// Finds the stones to highlight once a game of Hex is won.

#include <queue>

#include "mazehex/hex_board.hpp"

namespace mazehex {

// The winner's set holds more than a chain: it has side branches, and stones that only touch an
// edge. So this searches breadth first, from the right or bottom edge to the opposite one.
std::vector<int> HexBoard::winning_chain() const {
  if (!winner_) return {};
  check_range(1);  // throws if std::move has emptied this board
  const auto [from, to] = edges_of(*winner_);
  std::vector<int> next(owners_.size());  // one step closer to `to`, or 0 if not yet reached
  std::queue<int> reached;
  const auto reach = [&](int place, int via) {
    if (owners_[place] != winner_ || next[place] != 0) return;
    next[place] = via;
    reached.push(place);
  };
  next[to] = to;
  for (int i = 1; i <= size_; ++i) {
    reach(winner_ == Player::blue ? i * size_ : cell_count() - size_ + i, to);
  }
  for (; next[from] == 0; reached.pop()) {
    const int stone = reached.front();
    for (const int neighbor : neighbors(stone, *winner_)) reach(neighbor, stone);
  }
  std::vector<int> chain;
  for (int cell = next[from]; cell != to; cell = next[cell]) chain.push_back(cell);
  return chain;
}

}  // namespace mazehex
