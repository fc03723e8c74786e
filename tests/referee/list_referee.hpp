// A referee for 11 x 11 in which a test can plant one small fault after another.

#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "oracles/hex_oracle.hpp"

// The items are the cells 1 to 121, and then the two edges of the player in question.
constexpr int first_edge = 122;
constexpr int second_edge = 123;

/// When `player` plays `cell`, a referee looks at `item`. The link has a direction.
struct Link {
  char player;
  int cell;
  int item;
};

inline bool is_true(Link link) {
  static const HexOracle board(11);
  if (link.item == first_edge) return board.progress(link.player, link.cell) == 0;
  if (link.item == second_edge) return board.progress(link.player, link.cell) == 10;
  return board.touch(link.cell, link.item);
}

inline std::vector<Link> possible_links() {
  std::vector<Link> links;
  for (const char player : {'B', 'R'}) {
    for (int cell = 1; cell <= 121; ++cell) {
      for (int item = 1; item <= second_edge; ++item) links.push_back({player, cell, item});
    }
  }
  return links;
}

/// Some of the six neighbors of a cell. Bit i stands for the neighbor at ring_steps[i].
using Ring = std::bitset<6>;
constexpr std::array<int, 6> ring_steps{-11, -10, 1, 11, 10, -1};  // clockwise

/// When `player` has just these `stones` around a new stone, a referee overlooks those in `group`.
struct OverlookedGroup {
  char player;
  Ring stones;
  Ring group;
};

/// A referee that knows the board only by its lists of links. It starts with the true ones.
class ListReferee {
 public:
  ListReferee() {
    for (const Link link : possible_links()) {
      if (is_true(link)) toggle(link);
    }
  }

  /// Adds the link if it is missing, and removes it if it is there.
  void toggle(Link link) {
    std::vector<int>& list = lists_[link.player == 'R'][link.cell];
    const auto found = std::find(list.begin(), list.end(), link.item);
    if (found == list.end()) {
      list.push_back(link.item);
    } else {
      list.erase(found);
    }
  }

  /// Replaces any earlier fault of this kind. It strikes only at cells that have six neighbors.
  void overlook(OverlookedGroup fault) { overlooked_ = fault; }

  /// The first player to join their edges, or '.' if neither does.
  char winner(const std::vector<int>& moves) const {
    std::array<Forest, 2> forests{};
    for (std::size_t move = 0; move < moves.size(); ++move) {
      const char player = "BR"[move % 2];
      Forest& parents = forests[move % 2];
      const auto root = [&](int item) {
        while (parents[item] != item) item = parents[item];
        return item;
      };
      const int cell = moves[move];
      for (const int item : {cell, first_edge, second_edge}) {
        if (parents[item] == 0) parents[item] = item;
      }
      for (const int item : lists_[move % 2][cell]) {
        if (parents[item] == 0 || overlooks({player, cell, item}, parents)) continue;
        parents[root(cell)] = root(item);
      }
      if (root(first_edge) == root(second_edge)) return player;
    }
    return '.';
  }

 private:
  // Each player has a forest, in which a root is its own parent. 0 marks an item not theirs.
  using Forest = std::array<int, second_edge + 1>;

  bool overlooks(Link link, const Forest& parents) const {
    if (!overlooked_ || overlooked_->player != link.player) return false;
    Ring stones;
    bool is_in_group = false;
    for (std::size_t i = 0; i < ring_steps.size(); ++i) {
      const int neighbor = link.cell + ring_steps[i];
      if (neighbor < 1 || neighbor > 121) return false;
      if (!is_true({link.player, link.cell, neighbor})) return false;
      stones[i] = parents[neighbor] != 0;
      if (neighbor == link.item) is_in_group = overlooked_->group[i];
    }
    return stones == overlooked_->stones && is_in_group;
  }

  std::array<std::array<std::vector<int>, 122>, 2> lists_;  // by player, and then by cell
  std::optional<OverlookedGroup> overlooked_;
};
