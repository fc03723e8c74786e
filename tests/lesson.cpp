// Union-find, one step at a time, for a person to read. Each step says what should happen, prints
// the rows of the array that changed, and checks every entry of it.

#include <iostream>
#include <map>
#include <set>
#include <vector>

#include "harness/check.hpp"
#include "mazehex/hex_board.hpp"

namespace {

class Lesson {
 public:
  /// Checks that exactly these entries of the array changed, to these values, and prints them.
  void show(const char* story, const std::map<int, int>& changes) {
    std::cout << "== " << story << '\n';
    std::set<int> rows;
    for (const auto& change : changes) rows.insert(change.first / 11);
    for (const int row : rows) print_row(row);
    std::string list;
    for (const auto& [item, parent] : changes) {
      list += (list.empty() ? "item " : ", item ") + std::to_string(item) + " (was " +
              std::to_string(wanted_[item]) + ')';
      wanted_[item] = parent;
    }
    std::cout << "changed: " << (changes.empty() ? "nothing" : list) << "\n\n";
    CHECK(sets.parents() == wanted_);
  }

  void show_all(const char* story) const {
    std::cout << "== " << story << "\n\n" << sets;
    CHECK(sets.parents() == wanted_);
  }

  mazehex::DisjointSet sets{121};

 private:
  // A row is printed as three lines: the items, their parents and a blank.
  void print_row(int row) const {
    std::istringstream all(check::printed(sets));
    std::string line;
    for (int i = 0; std::getline(all, line); ++i) {
      if (i / 3 == row && !line.empty()) std::cout << line << '\n';
    }
  }

  std::vector<int> wanted_ = std::vector<int>(121, -1);
};

TEST(union_by_size_and_path_compression) {
  Lesson lesson;
  mazehex::DisjointSet& sets = lesson.sets;
  lesson.show_all("121 items, each alone. A root holds minus the size of its set.");
  CHECK_EQUAL(sets.set_count(), 121);

  CHECK(sets.unite(0, 1));
  lesson.show("unite(0, 1): the sizes are equal, so the second item goes under the first.",
              {{0, -2}, {1, 0}});

  CHECK(sets.unite(120, 119));
  lesson.show("unite(120, 119): equal again. The item named first is the root, not the lower one.",
              {{120, -2}, {119, 120}});

  CHECK(sets.unite(118, 119));
  lesson.show("unite(118, 119): 118 is named first, but its set is smaller and goes under 120.",
              {{120, -3}, {118, 120}});

  CHECK(!sets.unite(118, 119));
  lesson.show("unite(118, 119) again: they are already together, so the size stays 3.", {});
  CHECK_EQUAL(sets.set_size(118), 3);

  sets.unite(2, 3);
  sets.unite(4, 5);
  sets.unite(6, 7);
  lesson.show("unite(2, 3), unite(4, 5), unite(6, 7): three more pairs, to build a deep tree from.",
              {{2, -2}, {3, 2}, {4, -2}, {5, 4}, {6, -2}, {7, 6}});

  sets.unite(0, 2);
  sets.unite(4, 6);
  lesson.show("unite(0, 2), unite(4, 6): two sets of four. Only their roots change.",
              {{0, -4}, {2, 0}, {4, -4}, {6, 4}});

  sets.unite(0, 4);
  lesson.show("unite(0, 4): one set of eight, with the deep path 7 -> 6 -> 4 -> 0.",
              {{0, -8}, {4, 0}});

  sets.unite(8, 9);
  sets.unite(10, 11);
  sets.unite(12, 13);
  sets.unite(14, 15);
  sets.unite(8, 10);
  sets.unite(12, 14);
  sets.unite(8, 12);
  lesson.show("The same seven unions on items 8 to 15: a second set of eight.",
              {{8, -8}, {9, 8}, {10, 8}, {11, 10}, {12, 8}, {13, 12}, {14, 12}, {15, 14}});

  sets.unite(0, 8);
  lesson.show("unite(0, 8): 15 -> 14 -> 12 -> 8 -> 0 is as deep as 16 items can get.",
              {{0, -16}, {8, 0}});

  CHECK_EQUAL(sets.find(15), 0);
  lesson.show(
      "find(15) points that whole path at the root. 13 was not on the path, and keeps its parent.",
      {{15, 0}, {14, 0}, {12, 0}});

  CHECK_EQUAL(sets.find(15), 0);
  lesson.show("find(15) again takes one step.", {});

  CHECK(sets.unite(119, 7));
  lesson.show("unite(119, 7) flattens the path from 7, and puts the set of 3 under the set of 16.",
              {{7, 0}, {6, 0}, {120, 0}, {0, -19}});
  lesson.show_all("All 121 items at the end: one set of 19, and 102 items alone.");
  CHECK_EQUAL(sets.set_count(), 1 + 102);
}

TEST(the_neighbors_of_a_hex_cell) {
  using mazehex::Player;
  const auto show = [](int cell, Player player, const std::string& wanted) {
    std::string list;
    for (const int item : mazehex::HexBoard().neighbors(cell, player)) {
      list += (list.empty() ? "" : ",") + std::to_string(item);
    }
    const std::string line = "Neighbors of " + std::to_string(cell) + " [" + list + ']';
    std::cout << line << '\n';
    CHECK_EQUAL(line, wanted);
  };
  std::cout
      << "\n== Neighbors on a Hex board, for Red at 121 and Blue at 112. 125 is the bottom edge.\n";
  show(83, Player::blue, "Neighbors of 83 [72,73,82,84,93,94]");
  show(121, Player::red, "Neighbors of 121 [110,120,125]");
  show(62, Player::red, "Neighbors of 62 [51,52,61,63,72,73]");
  show(84, Player::blue, "Neighbors of 84 [73,74,83,85,94,95]");
  show(112, Player::blue, "Neighbors of 112 [101,102,111,113]");
}

}  // namespace
