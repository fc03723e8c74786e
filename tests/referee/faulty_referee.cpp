// faulty_referee TRAITS < moves: a small Hex referee for 11 x 11. TRAITS names the faults to plant
// in it, and the harmless habits that it is to have, such as rows-wrap,other-game-first.

#include <array>
#include <iostream>
#include <iterator>
#include <numeric>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace {

// A misspelt trait would plant nothing, so it is an error.
std::string known(const std::string& trait) {
  static const std::set<std::string> traits{
      // Faults in the board and its edges
      "counted-from-0", "edges-swapped", "edge-leaks", "opponents-edges-win", "110-on-bottom",
      "corners-join-one-edge", "crashes-on-121",
      // Faults in the neighbors
      "rows-wrap", "lacks-10", "lacks+10", "has-12", "has+12", "corners-have-two", "13-misses-3",
      "red-11-misses-21", "bottom-has-12-for-10",
      // Faults in the unions
      "any-color-joins", "unites-two", "unites-three", "links-without-root",
      // Faults in the turns
      "plays-after-win", "taken-overwritten", "taken-recolored", "taken-unites",
      "draws-on-full-board",
      // Guesses at the winner, when the moves run out
      "guesses-last-player", "guesses-red", "crashes-unless-full",
      // Harmless habits
      "passes-turn", "stops-at-taken", "splits-on-newlines", "other-game-first", "other-game-last",
      "no-count"};
  if (traits.count(trait) == 0) throw std::invalid_argument("there is no trait " + trait);
  return trait;
}

/// It shares no code with the library. Its places count from 0, and a root is its own parent.
class FaultyReferee {
 public:
  explicit FaultyReferee(const std::string& traits) {
    std::istringstream list(traits);
    for (std::string trait; std::getline(list, trait, ',');) traits_.insert(known(trait));
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  /// The last line that `hex` would print.
  std::string verdict(std::istream& cells) {
    std::string winner;
    int moves = 0;
    for (int cell = 0; (winner.empty() || has("plays-after-win")) && cells >> cell;) {
      const int place = has("counted-from-0") ? cell : cell - 1;
      const std::string player = moves % 2 == 0 ? "Blue" : "Red";
      if (cell == 121 && has("crashes-on-121")) throw std::out_of_range("no index 121");
      if (!stones_.at(place).empty() && !has("taken-overwritten")) {
        play_taken(place, player);
        if (has("passes-turn")) ++moves;
        continue;
      }
      stones_[place] = player;
      ++moves;
      if (join(place, player) && winner.empty()) winner = player;
    }
    return ending(winner, moves);
  }

  std::string worded(const std::string& winner, int moves) const {
    const std::string count = has("no-count") ? "" : " after " + std::to_string(moves) + " moves";
    return (winner.empty() ? "No winner" : winner + " wins") + count + ".\n";
  }

  bool has(const std::string& trait) const { return traits_.count(known(trait)) != 0; }

 private:
  // What is said once play has stopped. The winner is empty if nobody has won.
  std::string ending(std::string winner, int moves) const {
    if (moves == 121 && has("draws-on-full-board")) return "A draw.\n";
    if (winner.empty() && moves < 121 && has("crashes-unless-full")) {
      throw std::runtime_error("the moves ran out");
    }
    if (winner.empty() && has("guesses-last-player")) winner = moves % 2 == 1 ? "Blue" : "Red";
    if (winner.empty() && has("guesses-red")) winner = "Red";
    return worded(winner, moves);
  }

  void play_taken(int place, const std::string& player) {
    if (has("stops-at-taken")) throw std::runtime_error("that cell is taken");
    if (has("taken-recolored")) stones_[place] = player;
    if (has("taken-unites")) join(place, player);
  }

  // Returns whether the player has won.
  bool join(int place, const std::string& player) {
    int unions = 0;
    for (const int other : neighbors(place, player)) {
      if ((unions == 2 && has("unites-two")) || (unions == 3 && has("unites-three"))) break;
      const bool any_will_do = has("any-color-joins") && !stones_[other].empty();
      if (stones_[other] != player && !any_will_do) continue;
      unite(place, other);
      ++unions;
    }
    const bool goes_across = (player == "Blue") != has("edges-swapped");
    const int own = goes_across ? left_and_right : top_and_bottom;
    const int others = goes_across ? top_and_bottom : left_and_right;
    join_edges(place, own);
    if (has("edge-leaks")) join_edges(place, others);
    return root(own) == root(own + 1) || (has("opponents-edges-win") && spans(place, others));
  }

  std::vector<int> neighbors(int place, const std::string& player) const {
    std::vector<std::pair<int, int>> steps{{-1, 0}, {0, -1}, {1, 0}, {0, 1}};  // down, across
    const bool has_two = has("corners-have-two") && (place == 10 || place == 110);
    const bool misses_3 = has("13-misses-3") && place == 12;
    const bool misses_21 = has("red-11-misses-21") && place == 10 && player == "Red";
    const bool has_12_for_10 = has("bottom-has-12-for-10") && place > 110;
    if (!has("lacks-10") && !has_two && !misses_3 && !has_12_for_10) steps.emplace_back(-1, 1);
    if (!has("lacks+10") && !has_two && !misses_21) steps.emplace_back(1, -1);
    if (has("has-12") || has_12_for_10) steps.emplace_back(-1, -1);
    if (has("has+12")) steps.emplace_back(1, 1);
    std::vector<int> found;
    for (const auto& [down, across] : steps) {
      const int other = place + 11 * down + across;
      const bool wraps = other % 11 != place % 11 + across;
      if (other >= 0 && other < 121 && (!wraps || has("rows-wrap"))) found.push_back(other);
    }
    return found;
  }

  // From 0 at the first edge of the pair to 10 at the second.
  static int depth(int place, int pair) { return pair == left_and_right ? place % 11 : place / 11; }

  void join_edges(int place, int pair) {
    const bool is_on_top_or_bottom = place < 11 || place >= 110;
    if (pair == left_and_right && is_on_top_or_bottom && has("corners-join-one-edge")) return;
    if (pair == top_and_bottom && place == 109 && has("110-on-bottom")) unite(place, pair + 1);
    if (depth(place, pair) == 0) unite(place, pair);
    if (depth(place, pair) == 10) unite(place, pair + 1);
  }

  // Whether the place's set has a stone on each edge of the pair.
  bool spans(int place, int pair) const {
    std::array<bool, 11> reached{};
    for (int other = 0; other < 121; ++other) {
      if (root(other) == root(place)) reached[depth(other, pair)] = true;
    }
    return reached.front() && reached.back();
  }

  int root(int item) const {
    while (parents_[item] != item) item = parents_[item];
    return item;
  }

  void unite(int a, int b) {
    if (root(a) != root(b)) parents_[has("links-without-root") ? b : root(b)] = root(a);
  }

  // Each is the first of two edge items.
  static constexpr int left_and_right = 121;
  static constexpr int top_and_bottom = 123;

  std::set<std::string> traits_;
  std::array<std::string, 121> stones_;
  std::array<int, 125> parents_{};
};

}  // namespace

int main(int argc, char** argv) try {
  FaultyReferee referee(argc > 1 ? argv[1] : "");
  const std::string file(std::istreambuf_iterator<char>(std::cin), {});
  if (referee.has("splits-on-newlines") && file.back() == '\n') {
    throw std::invalid_argument("the last piece is empty");
  }
  std::istringstream cells(file);
  if (referee.has("other-game-first")) std::cout << referee.worded("Blue", 37);
  std::cout << referee.verdict(cells);
  if (referee.has("other-game-last")) std::cout << referee.worded("Red", 36);
} catch (const std::exception& error) {
  std::cerr << "Exception: " << error.what() << '\n';
  return 3;
}
