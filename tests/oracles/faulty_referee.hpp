// A small Hex referee for 11 x 11, in which one typical fault at a time can be planted.

#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

enum class Planted {
  nothing,
  edges_swapped,
  counted_from_0,
  any_color_joins,
  opponents_edges_win,
  edge_leaks,
  rows_wrap,
  both_diagonals,
  other_diagonal,
  no_diagonal,
  corners_have_two,
  plays_after_win,
  taken_overwritten,
};

/// It shares no code with the library. Its places count from 0, and its sets are labels.
class FaultyReferee {
 public:
  explicit FaultyReferee(Planted fault) : fault_(fault) {
    std::iota(sets_.begin(), sets_.end(), 0);
  }

  /// The last line that `hex` would print.
  std::string verdict(const std::vector<int>& cells) {
    std::string winner;
    int moves = 0;
    for (const int cell : cells) {
      const int place = fault_ == Planted::counted_from_0 ? cell : cell - 1;
      if (!stones_.at(place).empty() && fault_ != Planted::taken_overwritten) continue;
      const std::string player = moves++ % 2 == 0 ? "Blue" : "Red";
      if (play(place, player) && winner.empty()) winner = player;
      if (!winner.empty() && fault_ != Planted::plays_after_win) break;
    }
    return (winner.empty() ? "No winner" : winner + " wins") + " after " + std::to_string(moves) +
           " moves.\n";
  }

 private:
  // Returns whether the move wins.
  bool play(int place, const std::string& player) {
    stones_[place] = player;
    for (const int other : neighbors(place)) {
      const bool any_will_do = fault_ == Planted::any_color_joins && !stones_[other].empty();
      if (stones_[other] == player || any_will_do) unite(place, other);
    }
    const bool goes_across = (player == "Blue") != (fault_ == Planted::edges_swapped);
    const int own = goes_across ? left_and_right : top_and_bottom;
    const int others = goes_across ? top_and_bottom : left_and_right;
    join_edges(place, own);
    if (fault_ == Planted::edge_leaks) join_edges(place, others);
    return sets_[own] == sets_[own + 1] ||
           (fault_ == Planted::opponents_edges_win && spans(place, others));
  }

  std::vector<int> neighbors(int place) const {
    std::vector<std::pair<int, int>> steps{{-1, 0}, {0, -1}, {0, 1}, {1, 0}};  // down, across
    const bool lacks_diagonal =
        fault_ == Planted::no_diagonal || fault_ == Planted::other_diagonal ||
        (fault_ == Planted::corners_have_two && (place == 10 || place == 110));
    if (!lacks_diagonal) steps.insert(steps.end(), {{-1, 1}, {1, -1}});
    if (fault_ == Planted::other_diagonal || fault_ == Planted::both_diagonals) {
      steps.insert(steps.end(), {{-1, -1}, {1, 1}});
    }
    std::vector<int> found;
    for (const auto& [down, across] : steps) {
      const int other = place + 11 * down + across;
      const bool wraps = other % 11 != place % 11 + across;
      if (other >= 0 && other < 121 && (!wraps || fault_ == Planted::rows_wrap)) {
        found.push_back(other);
      }
    }
    return found;
  }

  // From 0 at the first edge of the pair to 10 at the second.
  static int depth(int place, int pair) { return pair == left_and_right ? place % 11 : place / 11; }

  void join_edges(int place, int pair) {
    if (depth(place, pair) == 0) unite(place, pair);
    if (depth(place, pair) == 10) unite(place, pair + 1);
  }

  // Whether the place's set has a stone on each edge of the pair.
  bool spans(int place, int pair) const {
    std::array<bool, 11> reached{};
    for (int other = 0; other < 121; ++other) {
      if (sets_[other] == sets_[place]) reached[depth(other, pair)] = true;
    }
    return reached.front() && reached.back();
  }

  void unite(int a, int b) {
    std::replace(sets_.begin(), sets_.end(), int{sets_[a]}, int{sets_[b]});
  }

  // Each is the first of two edge items.
  static constexpr int left_and_right = 121;
  static constexpr int top_and_bottom = 123;

  Planted fault_;
  std::array<std::string, 121> stones_;
  std::array<int, 125> sets_{};
};
