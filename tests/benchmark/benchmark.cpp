// Races each class against the obvious way to do its job. Only ratios within one run mean much.

#include <chrono>
#include <cstdio>
#include <fstream>
#include <functional>
#include <stdexcept>

#include "mazehex/hex_board.hpp"
#include "mazehex/maze_generator.hpp"
#include "oracles/hex_oracle.hpp"

namespace {

using namespace mazehex;

/// Nanoseconds for each of `units`, in the best of three runs.
double time_per(double units, const std::function<void()>& work) {
  std::chrono::duration<double, std::nano> best = std::chrono::hours(1);
  for (int run = 0; run < 3; ++run) {
    const auto start = std::chrono::steady_clock::now();
    work();
    best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
  }
  return best.count() / units;
}

// Using each result also keeps the compiler from dropping the work.
void require(bool right) {
  if (!right) throw std::logic_error("a wrong result");
}

void shuffled_kruskal(int size) {
  Maze maze(size);
  std::vector<int> walls(2UL * maze.square_count());
  std::iota(walls.begin(), walls.end(), 0);
  std::shuffle(walls.begin(), walls.end(), std::mt19937_64(1));
  DisjointSet sets(maze.square_count());
  for (const int wall : walls) {
    const Side side = wall % 2 == 0 ? Side::right : Side::bottom;
    const auto other = maze.neighbor(wall / 2, side);
    if (other && sets.unite(wall / 2, *other)) maze.knock_out(wall / 2, side);
  }
  require(sets.set_count() == 1);
}

// Linux alone tells. The peak never falls, so this goes first, and the leaner method before the
// other.
void weigh_generators() {
  constexpr int size = 6000;
  const auto peak = [] {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status && word != "VmHWM:") status >> word;
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / (size * size);
  };
  MazeGenerator(size, 1).generate();
  const double ours = peak();
  if (ours == 0) return;
  shuffled_kruskal(size);
  std::puts("peak bytes a square  shuffled              all cores  ratio");
  std::printf("%17d %11.1f %22.1f %6.1f\n\n", size, peak(), ours, peak() / ours);
}

void race_generators() {
  std::puts("maze, ns a square    shuffled  one thread  ratio  all cores  ratio");
  for (const int size : {300, 1000, 3000, 6000}) {
    const MazeGenerator generator(size, 1);
    const double plain = time_per(size * size, [&] { shuffled_kruskal(size); });
    const double one = time_per(size * size, [&] { generator.generate({Tiling().tile_size, 1}); });
    const double all = time_per(size * size, [&] { generator.generate(); });
    std::printf("%17d %11.0f %11.0f %6.1f %10.0f %6.1f\n", size, plain, one, plain / one, all,
                plain / all);
  }
}

void time_disjoint_set() {
  std::puts("\nDisjointSet, items   ns a random unite or connected");
  for (const int count : {10'000, 100'000, 1'000'000, 10'000'000}) {
    std::mt19937 random(1);
    std::vector<int> items(40'000'000);
    for (int& item : items) item = static_cast<int>(random() % count);
    const double each = time_per(static_cast<double>(items.size()) / 2, [&] {
      for (auto item = items.begin(); item != items.end();) {
        DisjointSet sets(count);
        int together = 0;
        for (int i = 0; i < count; ++i, item += 4) {
          sets.unite(item[0], item[1]);
          together += sets.connected(item[2], item[3]) ? 1 : 0;
        }
        require(together > 0);
      }
    });
    std::printf("%17d %11.1f\n", count, each);
  }
}

int moves_by_union_find(int size, const std::vector<int>& game) {
  HexBoard board(size);
  while (!board.winner()) board.play(game[board.move_count()]);
  return board.move_count();
}

int moves_by_flood_fill(int size, const std::vector<int>& game) {
  HexOracle board(size);
  for (int moves = 1;; ++moves) {
    const char stone = board.at(game[moves - 1]) = moves % 2 == 1 ? 'B' : 'R';
    if (board.shortest_chain(stone) > 0) return moves;
  }
}

void race_referees() {
  std::puts("\nHex, ns a move     flood fill    HexBoard      ratio");
  for (const int size : {11, 32, 100, 316, 1000}) {
    std::vector<std::vector<int>> games(1 + 200'000 / (size * size));
    unsigned seed = 0;
    int moves = 0;
    for (auto& game : games) moves += moves_by_union_find(size, game = random_game(size, seed++));
    const auto time = [&](auto referee) {
      return time_per(moves, [&] {
        int total = 0;
        for (const auto& game : games) total += referee(size, game);
        require(total == moves);
      });
    };
    const double ours = time(moves_by_union_find);
    if (size > 100) {  // a flood fill would take minutes
      std::printf("%17d %11s %11.0f\n", size, "-", ours);
    } else {
      const double flood = time(moves_by_flood_fill);
      std::printf("%17d %11.0f %11.0f %10.1f\n", size, flood, ours, flood / ours);
    }
  }
}

}  // namespace

int main() try {
  weigh_generators();
  race_generators();
  time_disjoint_set();
  race_referees();
} catch (const std::exception& error) {
  std::fprintf(stderr, "benchmark: %s\n", error.what());
  return 1;
}
