// Tests that tiles and threads never change a maze.

#include <algorithm>
#include <atomic>
#include <chrono>
#include <set>
#include <thread>

#include "harness/check.hpp"
#include "harness/count_allocations.hpp"
#include "mazehex/disjoint_set.hpp"
#include "mazehex/maze_generator.hpp"
#include "oracles/prim.hpp"
#include "walls/parallel.hpp"
#include "walls/rounds.hpp"
#include "walls/tile_grid.hpp"

namespace {

using namespace mazehex;

std::string tiled(int size, std::uint64_t seed, const Tiling& tiling) {
  return check::printed(MazeGenerator(size, seed).generate(tiling));
}

TEST(tiny_tiles_give_the_plain_maze) {
  for (int size = 3; size <= 22; ++size) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      const std::string plain = prims_maze(size, seed);
      for (const int tile_size : {1, 2, 3, 4, 7, 12, INT32_MAX}) {
        CHECK_EQUAL(tiled(size, seed, {tile_size, 1 + static_cast<int>(seed % 4)}), plain);
      }
    }
  }
}

TEST(sizes_around_a_multiple_of_the_tile_give_the_plain_maze) {
  const int tile_size = Tiling().tile_size;
  for (const int size :
       {tile_size, tile_size + 1, tile_size + 2, 2 * tile_size + 1, 2 * tile_size + 2}) {
    const std::string plain = prims_maze(size, size);
    CHECK(tiled(size, size, {tile_size, 1}) == plain);
    CHECK(tiled(size, size, {tile_size, 3}) == plain);
  }
}

TEST(a_tie_between_two_weights_goes_to_the_lower_number) {
  for (const std::uint64_t seed : {70'427'587, 232'580'456}) {  // a tie decides these mazes
    for (int tile_size = 1; tile_size <= 8; ++tile_size) {
      CHECK_EQUAL(tiled(8, seed, {tile_size, 1}), prims_maze(8, seed));
    }
  }
}

TEST(the_rounds_break_a_tie_in_the_same_way) {
  // The middle square, item 4, has four walls of one weight. Its top wall has the lowest number.
  Maze maze(3);
  join_items_to_ports(maze, {{{3, 0, 4}, {6, 1, 4}, {8, 4, 2}, {9, 4, 3}}, 5}, 4);
  CHECK_EQUAL(check::printed(maze), "BDF\nF7F\nFFE\n");
}

TEST(the_loop_ends_with_one_set_at_every_size) {
  const auto sets_left = [](int size, int tile_size) {
    Maze maze(size);
    const auto [walls, item_count] = shuffled_walls(maze, 1, {tile_size, 1}, {});
    DisjointSet sets(item_count);
    for (const Wall& wall : walls) sets.unite(wall.a, wall.b);
    return sets.set_count();
  };
  for (int size = 3; size <= 22; ++size) {
    for (const int tile_size : {1, 2, 3, 7, 22}) CHECK_EQUAL(sets_left(size, tile_size), 1);
  }
  for (const int size : {257, 1000}) CHECK_EQUAL(sets_left(size, Tiling().tile_size), 1);
}

TEST(tiles_that_may_run_at_once_share_no_more_than_a_corner) {
  const TileGrid tiles(14, 3);
  for (int i = 0; i < tiles.count(); ++i) {
    for (int j = 0; j < i; ++j) {
      const Tile a = tiles[i];
      const Tile b = tiles[j];
      const int rows = std::min(a.top + a.height, b.top + b.height) - std::max(a.top, b.top);
      const int columns = std::min(a.left + a.width, b.left + b.width) - std::max(a.left, b.left);
      CHECK(a.shade != b.shade || rows <= 0 || columns <= 0 || rows * columns == 1);
    }
  }
}

TEST(nothing_overflows_with_the_smallest_tiles_on_the_largest_maze) {
  // Every square is then a port, so ports and squares have the same numbers.
  constexpr int size = Maze::max_size;
  constexpr int last = size * size - 1;
  const TileGrid tiles(size, 1);
  CHECK_EQUAL(tiles.count(), (size - 1) * (size - 1));
  CHECK_EQUAL(tiles.port_count(), size * size);
  const TileWalls corner = tiles.walls(tiles[tiles.count() - 1], WallOrder(0));
  CHECK(corner.ports == std::vector({last - size - 1, last - size, last - 1, last}));
  CHECK_EQUAL(corner.inner.walls.back().square(), last - 1);
}

TEST(progress_rises_to_100) {
  std::vector<int> told;
  MazeGenerator(20, 1).generate({10, 4}, [&](int percent) { told.push_back(percent); });
  CHECK(told == std::vector({25, 50, 75, 100}));
}

TEST(two_calls_of_progress_never_overlap) {
  std::atomic<int> running = 0;
  std::atomic<int> overlaps = 0;
  MazeGenerator(20, 1).generate({4, 4}, [&](int) {
    if (++running > 1) ++overlaps;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));  // so that another call could begin
    --running;
  });
  CHECK_EQUAL(overlaps.load(), 0);
}

TEST(a_maze_of_one_tile_is_told_100_once) {
  std::vector<int> told;
  MazeGenerator(10, 1).generate({10, 4}, [&](int percent) { told.push_back(percent); });
  CHECK(told == std::vector{100});
}

TEST(one_tile_starts_no_thread) {
  // Starting a thread allocates, so it shows even if the thread gets no work.
  const auto bytes_with = [](int threads) {
    const std::size_t before = bytes_allocated();
    MazeGenerator(11, 1).generate({10, threads});
    MazeGenerator(10, 1).generate({10, threads});
    return bytes_allocated() - before;
  };
  CHECK_EQUAL(bytes_with(8), bytes_with(1));
}

TEST(no_more_threads_work_than_were_asked_for) {
  for (const int threads : {1, 2, 3}) {
    std::vector<std::thread::id> workers(40);
    run_in_parallel(40, threads, [&](int job) {
      workers[job] = std::this_thread::get_id();
      std::this_thread::sleep_for(std::chrono::milliseconds(2));  // so that every thread gets a job
    });
    CHECK(static_cast<int>(std::set(workers.begin(), workers.end()).size()) <= threads);
  }
}

TEST(the_default_is_one_thread_for_each_core) {
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  if (cores < 2) check::skip("two cores");

  // A job waits until every core has one, so no thread can take them all. If there are too few
  // threads, the deadline ends the wait.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  std::atomic<int> started = 0;
  std::vector<std::thread::id> workers(std::size_t{4} * cores);
  run_in_parallel(4 * cores, Tiling().threads, [&](int job) {
    workers[job] = std::this_thread::get_id();
    ++started;
    do {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    } while (started < cores && std::chrono::steady_clock::now() < deadline);
  });
  CHECK_EQUAL(static_cast<int>(std::set(workers.begin(), workers.end()).size()), cores);
}

TEST(an_exception_in_a_helper_thread_reaches_the_caller) {
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<bool> thrown = false;
  const auto job = [&](int) {
    if (std::this_thread::get_id() != caller) {
      thrown = true;
      throw std::bad_alloc();
    }
    while (!thrown) std::this_thread::yield();
  };
  CHECK_THROWS(std::bad_alloc, run_in_parallel(100, 3, job), "alloc");
}

TEST(an_impossible_tiling_throws) {
  for (const int too_few : {0, -1}) {
    CHECK_THROWS(std::invalid_argument, tiled(5, 0, {too_few, 1}), "at least 1");
    CHECK_THROWS(std::invalid_argument, tiled(5, 0, {1, too_few}), "at least 1");
  }
}

TEST(an_impossible_tiling_throws_even_if_the_maze_fits_in_one_tile) {
  CHECK_THROWS(std::invalid_argument, tiled(5, 0, {256, 0}), "at least 1");
}

TEST(an_impossible_tiling_throws_before_the_maze_is_allocated) {
  const std::size_t before = bytes_allocated();
  CHECK_THROWS(std::invalid_argument, tiled(Maze::max_size, 0, {0, 1}), "at least 1");
  CHECK(bytes_allocated() - before < 10'000'000);
}

}  // namespace
