// Tests DisjointSet on cases built on purpose, and against naive relabelling.

#include "mazehex/disjoint_set.hpp"

#include <algorithm>
#include <climits>
#include <numeric>
#include <random>
#include <set>

#include "harness/check.hpp"

namespace {

using mazehex::DisjointSet;

int depth(const DisjointSet& sets, int item) {
  int steps = 0;
  for (; sets.parents()[item] >= 0; item = sets.parents()[item]) ++steps;
  return steps;
}

TEST(agrees_with_naive_relabelling) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    std::mt19937 random(seed);
    std::vector<int> labels(121);
    std::iota(labels.begin(), labels.end(), 0);
    DisjointSet sets(121);
    const auto any_item = [&] { return static_cast<int>(random() % labels.size()); };
    for (int step = 0; step < 300; ++step) {
      const int a = any_item();
      const int b = any_item();
      CHECK_EQUAL(sets.unite(a, b), labels[a] != labels[b]);
      std::replace(labels.begin(), labels.end(), int{labels[b]}, int{labels[a]});

      const int c = any_item();
      CHECK_EQUAL(sets.connected(a, c), labels[a] == labels[c]);
      CHECK_EQUAL(sets.set_size(c), std::count(labels.begin(), labels.end(), labels[c]));
      CHECK_EQUAL(sets.set_count(),
                  static_cast<int>(std::set(labels.begin(), labels.end()).size()));
    }
  }
}

TEST(a_chain_stays_flat_whichever_item_is_named_first) {
  DisjointSet old_first(1000);
  DisjointSet new_first(1000);
  for (int item = 1; item < 1000; ++item) {
    old_first.unite(item - 1, item);
    new_first.unite(item, item - 1);
  }
  for (int item = 0; item < 1000; ++item) {
    CHECK(depth(old_first, item) <= 1);
    CHECK(depth(new_first, item) <= 1);
  }
}

TEST(one_find_flattens_a_path_of_any_depth) {
  for (int levels = 1; levels <= 10; ++levels) {
    const int count = 1 << levels;
    DisjointSet sets(count);
    for (int half = 1; half < count; half *= 2) {
      for (int root = 0; root < count; root += 2 * half) sets.unite(root, root + half);
    }
    CHECK_EQUAL(depth(sets, count - 1), levels);

    std::vector<int> flattened = sets.parents();
    for (int item = count - 1; item != 0; item = sets.parents()[item]) flattened[item] = 0;
    CHECK_EQUAL(sets.find(count - 1), 0);
    CHECK(sets.parents() == flattened);
  }
}

TEST(an_item_is_already_with_itself) {
  DisjointSet sets(1);
  CHECK(!sets.unite(0, 0));
  CHECK(sets.connected(0, 0));
  CHECK_EQUAL(sets.set_size(0), 1);
}

TEST(an_item_out_of_range_throws_and_merges_nothing) {
  DisjointSet sets(3);
  for (const int bad : {-1, 3, INT_MIN, INT_MAX}) {
    const std::string message = "no item " + std::to_string(bad) + " among 3";
    CHECK_THROWS(std::out_of_range, sets.find(bad), message);
    CHECK_THROWS(std::out_of_range, sets.unite(0, bad), message);
    CHECK_THROWS(std::out_of_range, sets.unite(bad, 0), message);
    CHECK_THROWS(std::out_of_range, sets.connected(bad, bad), message);
    CHECK_THROWS(std::out_of_range, sets.set_size(bad), message);
  }
  CHECK(sets.parents() == std::vector<int>(3, -1));
  CHECK_EQUAL(sets.set_count(), 3);
}

TEST(the_count_may_be_zero_but_not_negative) {
  CHECK_THROWS(std::invalid_argument, DisjointSet(-1), "negative");
  CHECK_EQUAL(check::printed(DisjointSet(0)), "");
}

TEST(prints_the_array_under_its_indices) {
  DisjointSet sets(13);
  sets.unite(12, 1);
  CHECK_EQUAL(check::printed(sets),
              "item     0   1   2   3   4   5   6   7   8   9  10\n"
              "parent  -1  12  -1  -1  -1  -1  -1  -1  -1  -1  -1\n\n"
              "item    11  12\n"
              "parent  -1  -2\n\n");
}

}  // namespace
