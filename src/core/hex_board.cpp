#include "mazehex/hex_board.hpp"

#include <algorithm>
#include <queue>

namespace mazehex {
namespace {

int checked_size(int size) {
  if (size >= 1 && size <= HexBoard::max_size) return size;
  throw std::invalid_argument("HexBoard: the size must be from 1 to " +
                              std::to_string(HexBoard::max_size));
}

// On a large board, asking for a cell's three rows at once halves the wait for memory.
void prefetch([[maybe_unused]] const DisjointSet& sets, [[maybe_unused]] int item) {
#ifdef __GNUC__
  __builtin_prefetch(&sets.parents()[std::clamp(item, 0, sets.size() - 1)]);
#endif
}

}  // namespace

HexBoard::HexBoard(int size)
    : size_(checked_size(size)), groups_(item(Edge::bottom) + 1), owns_(2UL * groups_.size()) {
  for (const Player player : {Player::blue, Player::red}) {
    const auto [from, to] = edges_of(player);
    owns_[bit(from, player)] = owns_[bit(to, player)] = true;
  }
}

std::optional<Player> HexBoard::owner(int cell) const {
  for (const Player player : {Player::blue, Player::red}) {
    if (owns_[bit(checked(cell), player)]) return player;
  }
  return std::nullopt;
}

MoveResult HexBoard::play(int cell) {
  const bool taken = owner(cell).has_value();
  if (winner_) return MoveResult::game_over;
  if (taken) return MoveResult::cell_taken;
  for (const int row_step : {-size_, 0, size_}) prefetch(groups_, cell + row_step);

  const Player player = next_player();
  owns_[bit(cell, player)] = true;
  ++move_count_;
  for (const int neighbor : neighbors(cell, player)) {
    if (owns_[bit(neighbor, player)]) groups_.unite(neighbor, cell);
  }
  const auto [from, to] = edges_of(player);
  if (groups_.connected(from, to)) winner_ = player;
  return MoveResult::played;
}

Neighbors HexBoard::neighbors(int cell, Player player) const {
  const int row = (checked(cell) - 1) / size_;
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

// The winning set is no chain: it has branches, and stones that only touch an edge. So search
// breadth first, from the far edge, until the near one is reached.
std::vector<int> HexBoard::winning_chain() const {
  if (!winner_) return {};
  const auto [from, to] = edges_of(*winner_);
  std::vector<int> next(groups_.size());  // one step closer to `to`, or 0 if not yet reached
  std::queue<int> reached;
  const auto reach = [&](int place, int via) {
    if (!owns_[bit(place, *winner_)] || next[place] != 0) return;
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

int HexBoard::checked(int cell) const {
  if (cell >= 1 && cell <= cell_count()) return cell;
  throw std::out_of_range("HexBoard: no cell " + std::to_string(cell));
}

std::pair<int, int> HexBoard::edges_of(Player player) const {
  if (player == Player::blue) return {item(Edge::left), item(Edge::right)};
  return {item(Edge::top), item(Edge::bottom)};
}

}  // namespace mazehex
