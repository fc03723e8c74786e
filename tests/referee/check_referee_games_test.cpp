// Tests that the games of check-referee catch every referee with one missing link, one false link
// or one overlooked group, and that a short game catches each common slip in the neighbors.

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "check_referee.hpp"
#include "harness/check.hpp"
#include "list_referee.hpp"
#include "oracles/hex_oracle.hpp"

namespace {

struct Game {
  std::vector<int> moves;
  char winner;  // 'B', 'R', or '.' if nobody wins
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

const std::vector<Game>& played_games() {
  static const std::vector<Game> games = record_games();
  return games;
}

// The games in which a missed win is sure to show. A referee may name no winner after a taken cell,
// and on a full board it may guess the winner. An unfinished game would blame its ending.
std::vector<Game> telling_games() {
  std::vector<Game> games;
  for (const Game& game : played_games()) {
    const std::size_t cell_count = std::set(game.moves.begin(), game.moves.end()).size();
    const bool has_taken_cell = cell_count < game.moves.size();
    if (!has_taken_cell && cell_count < 121 && game.winner != '.') games.push_back(game);
  }
  return games;
}

bool passes(const ListReferee& referee) {
  static const std::vector<Game> games = telling_games();
  return std::all_of(games.begin(), games.end(),
                     [&](const Game& game) { return referee.winner(game.moves) == game.winner; });
}

// The script plays the two plain games twice, so these are its third and fourth games.
constexpr std::size_t unfinished_3 = 4;
constexpr std::size_t unfinished_4 = 5;

TEST(of_at_most_150_games_four_are_unfinished_and_one_fills_the_board) {
  const std::vector<Game>& games = played_games();
  CHECK(games.size() <= 150);
  const std::size_t full_board = games.size() - 3;
  const std::map<std::size_t, std::size_t> unfinished_lengths{
      {unfinished_3, 3}, {unfinished_4, 4}, {games.size() - 2, 119}, {games.size() - 1, 120}};
  for (std::size_t i = 0; i < games.size(); ++i) {
    CHECK_EQUAL(games[i].winner == '.', unfinished_lengths.count(i) == 1);
    CHECK_EQUAL(games[i].moves.size() > 120, i == full_board);
  }
  for (const auto& [i, length] : unfinished_lengths) CHECK_EQUAL(games[i].moves.size(), length);

  const std::vector<int>& moves = games[full_board].moves;
  CHECK_EQUAL(true_winner({moves.begin(), moves.begin() + 120}), '.');
  CHECK_EQUAL(games[full_board].winner, 'B');
}

// A link from a cell to itself, or between two cells on one edge of the player, changes nothing.
bool can_matter(Link link) {
  const auto both_on = [&](int edge) {
    return link.item < first_edge && is_true({link.player, link.cell, edge}) &&
           is_true({link.player, link.item, edge});
  };
  return link.cell != link.item && !both_on(first_edge) && !both_on(second_edge);
}

TEST(the_games_catch_every_missing_or_false_link) {
  ListReferee referee;
  CHECK(passes(referee));
  std::map<std::string, int> caught;
  for (const Link link : possible_links()) {
    if (!can_matter(link)) continue;
    const std::string kind = std::string(is_true(link) ? "missing" : "false") +
                             (link.item < first_edge ? " neighbor" : " edge");
    referee.toggle(link);
    if (!passes(referee)) ++caught[kind];
    CHECK_EQUAL(referee.winner(played_games().at(unfinished_3).moves), '.');
    CHECK_EQUAL(referee.winner(played_games().at(unfinished_4).moves), '.');
    referee.toggle(link);
  }
  CHECK_EQUAL(caught["missing neighbor"], 1'200);
  CHECK_EQUAL(caught["false neighbor"], 27'400);
  CHECK_EQUAL(caught["missing edge"], 44);
  CHECK_EQUAL(caught["false edge"], 440);
}

// Splits the stones around a cell into groups. A group starts at a stone that follows a gap.
std::vector<Ring> groups_of(Ring stones) {
  std::vector<Ring> groups;
  for (std::size_t start = 0; start < 6; ++start) {
    const bool follows_gap = !stones[(start + 5) % 6];
    if (!stones[start] || !follows_gap) continue;
    Ring group;
    for (std::size_t i = start; stones[i]; i = (i + 1) % 6) group.set(i);
    groups.push_back(group);
  }
  return groups;
}

TEST(the_games_catch_every_way_to_overlook_one_of_the_groups_around_a_new_stone) {
  ListReferee referee;
  int caught = 0;
  for (const char player : {'B', 'R'}) {
    for (unsigned stones = 0; stones < 64; ++stones) {
      const std::vector<Ring> groups = groups_of(stones);
      if (groups.size() < 2) continue;
      referee.overlook({player, stones, Ring()});
      CHECK(passes(referee));
      for (const Ring group : groups) {
        referee.overlook({player, stones, group});
        if (!passes(referee)) ++caught;
      }
    }
  }
  CHECK_EQUAL(caught, 132);
}

// Whether the referee loses a game before the long ones, which all have over 100 moves.
bool loses_a_short_game(const ListReferee& referee) {
  for (const Game& game : telling_games()) {
    if (game.moves.size() > 100) break;
    if (referee.winner(game.moves) != game.winner) return true;
  }
  return false;
}

// A student's list of neighbors serves both players, so a slip in it does too.
void toggle_for_both_players(ListReferee& referee, int cell, int neighbor) {
  for (const char player : {'B', 'R'}) referee.toggle({player, cell, neighbor});
}

// Groups the cells by the steps to their neighbors. The groups are the four corners, the rest of
// each edge, and the middle.
std::map<std::vector<int>, std::vector<int>> cells_by_steps() {
  const HexOracle board(11);
  std::map<std::vector<int>, std::vector<int>> groups;
  for (int cell = 1; cell <= 121; ++cell) {
    std::vector<int> steps;
    for (int other = 1; other <= 121; ++other) {
      if (board.touch(cell, other)) steps.push_back(other - cell);
    }
    groups[steps].push_back(cell);
  }
  return groups;
}

TEST(a_short_game_catches_a_step_left_out_along_an_edge_at_a_corner_or_in_the_middle) {
  CHECK(!loses_a_short_game(ListReferee()));
  int caught = 0;
  for (const auto& [steps, cells] : cells_by_steps()) {
    for (const int step : steps) {
      ListReferee referee;
      for (const int cell : cells) toggle_for_both_players(referee, cell, cell + step);
      if (loses_a_short_game(referee)) ++caught;
    }
  }
  CHECK_EQUAL(caught, 32);
}

TEST(the_game_rows_wrap_catches_each_link_that_its_rule_names) {
  std::istringstream cells(shell::data("faults/rows-wrap.txt"));
  const std::vector<int> moves(std::istream_iterator<int>(cells), {});
  CHECK_EQUAL(true_winner(moves), 'R');
  for (const auto& [cell, false_neighbor] : {std::pair{12, 11}, {33, 34}, {66, 56}, {78, 88}}) {
    ListReferee referee;
    toggle_for_both_players(referee, cell, false_neighbor);
    CHECK_EQUAL(referee.winner(moves), 'B');
  }
}

TEST(a_short_game_catches_a_corner_that_is_treated_like_the_rest_of_its_row) {
  for (const auto& [corner, false_neighbor] :
       {std::pair{1, 11}, {11, 12}, {111, 110}, {121, 111}}) {
    ListReferee referee;
    toggle_for_both_players(referee, corner, false_neighbor);
    CHECK(loses_a_short_game(referee));
  }
}

}  // namespace
