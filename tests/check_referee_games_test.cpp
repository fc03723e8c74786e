// Tests that the games of check-referee catch every referee with one missing or one false link.

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>

#include "harness/check.hpp"
#include "harness/check_referee.hpp"
#include "oracles/hex_oracle.hpp"

namespace {

// The items are the cells 1 to 121, and then the two edges of the player in question.
constexpr int first_edge = 122;
constexpr int second_edge = 123;

struct Game {
  std::vector<int> moves;
  char winner;  // 'B', 'R', or '.' if nobody wins
};

/// When `player` plays `cell`, a referee looks at `item`. The link has a direction.
struct Link {
  char player;
  int cell;
  int item;
};

bool is_true(Link link) {
  static const HexOracle board(11);
  if (link.item == first_edge) return board.progress(link.player, link.cell) == 0;
  if (link.item == second_edge) return board.progress(link.player, link.cell) == 10;
  return board.touch(link.cell, link.item);
}

// A link from a cell to itself, or between two cells on one edge of the player, changes nothing.
bool can_matter(Link link) {
  const auto both_on = [&](int edge) {
    return link.item < first_edge && is_true({link.player, link.cell, edge}) &&
           is_true({link.player, link.item, edge});
  };
  return link.cell != link.item && !both_on(first_edge) && !both_on(second_edge);
}

std::vector<Link> possible_links() {
  std::vector<Link> links;
  for (const char player : {'B', 'R'}) {
    for (int cell = 1; cell <= 121; ++cell) {
      for (int item = 1; item <= second_edge; ++item) links.push_back({player, cell, item});
    }
  }
  return links;
}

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

  /// The first player to join their edges, or '.' if neither does.
  char winner(const std::vector<int>& moves) const {
    // Each player has a forest, in which a root is its own parent. 0 marks an item not theirs.
    std::array<std::array<int, second_edge + 1>, 2> forests{};
    for (std::size_t move = 0; move < moves.size(); ++move) {
      auto& parents = forests[move % 2];
      const auto root = [&](int item) {
        while (parents[item] != item) item = parents[item];
        return item;
      };
      const int cell = moves[move];
      for (const int item : {cell, first_edge, second_edge}) {
        if (parents[item] == 0) parents[item] = item;
      }
      for (const int item : lists_[move % 2][cell]) {
        if (parents[item] != 0) parents[root(cell)] = root(item);
      }
      if (root(first_edge) == root(second_edge)) return "BR"[move % 2];
    }
    return '.';
  }

 private:
  std::array<std::array<std::vector<int>, 122>, 2> lists_;  // by player, and then by cell
};

// A move on a taken cell is not counted.
char true_winner(const std::vector<int>& moves) {
  HexOracle board(11);
  char player = 'B';
  for (const int cell : moves) {
    if (board.at(cell) != '.') continue;
    board.at(cell) = player;
    if (board.shortest_chain(player) > 0) return player;
    player = player == 'B' ? 'R' : 'B';
  }
  return '.';
}

/// Runs the script on a sound referee that writes down each game that it is given.
std::vector<Game> record_games() {
  const shell::Result result = check_referee::run(
      "check moves.txt sh -c 'xargs <moves.txt >>played; hex' >report && cat played");
  CHECK_EQUAL(result.status, 0);
  std::vector<Game> games;
  std::istringstream lines(result.out);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream cells(line);
    const std::vector<int> moves(std::istream_iterator<int>(cells), {});
    games.push_back({moves, true_winner(moves)});
  }
  return games;
}

// A referee may name no winner in a game with a taken cell, so those games prove nothing here.
std::vector<Game> without_taken_cells(std::vector<Game> games) {
  const auto repeats_a_cell = [](const Game& game) {
    return std::set(game.moves.begin(), game.moves.end()).size() < game.moves.size();
  };
  games.erase(std::remove_if(games.begin(), games.end(), repeats_a_cell), games.end());
  return games;
}

TEST(at_most_150_games_catch_every_missing_or_false_link) {
  const std::vector<Game> played = record_games();
  CHECK(played.size() <= 150);

  // The script plays the two plain games twice. The next game and the last are the unfinished ones.
  for (std::size_t i = 0; i < played.size(); ++i) {
    CHECK_EQUAL(played[i].winner == '.', i == 4 || i == played.size() - 1);
  }
  const Game& short_unfinished = played.at(4);
  CHECK_EQUAL(played.back().moves.size(), 120U);

  // The last game would blame the referee's ending, so each link must be caught before it.
  const std::vector<Game> games = without_taken_cells({played.begin(), played.end() - 1});
  ListReferee referee;
  const auto passes = [&] {
    return std::all_of(games.begin(), games.end(),
                       [&](const Game& game) { return referee.winner(game.moves) == game.winner; });
  };
  CHECK(passes());

  std::map<std::string, int> caught;
  for (const Link link : possible_links()) {
    if (!can_matter(link)) continue;
    const std::string kind = std::string(is_true(link) ? "missing" : "false") +
                             (link.item < first_edge ? " neighbor" : " edge");
    referee.toggle(link);
    if (!passes()) ++caught[kind];
    CHECK_EQUAL(referee.winner(short_unfinished.moves), '.');
    referee.toggle(link);
  }
  CHECK_EQUAL(caught["missing neighbor"], 1'200);
  CHECK_EQUAL(caught["false neighbor"], 27'400);
  CHECK_EQUAL(caught["missing edge"], 44);
  CHECK_EQUAL(caught["false edge"], 440);
}

}  // namespace
