// The union-find structure that both assignments use. It needs no other file of this project.

#pragma once

#include <ostream>
#include <stdexcept>
#include <string>
#include <vector>

namespace mazehex {

/// Union-find over the items 0 .. size()-1, with union by size and path compression. Together they
/// make an operation take almost constant time, on average over many operations.
/// Each set is a tree, and one array holds all the trees. An item's entry is its parent. A root has
/// no parent, so its entry is minus the size of its set.
/// Passing an item that does not exist throws std::out_of_range, and unites nothing.
class DisjointSet {
 public:
  /// Starts with `count` items, each in a set of its own.
  /// A negative count throws std::invalid_argument.
  explicit DisjointSet(int count) : set_count_(count) {
    if (count < 0) throw std::invalid_argument("DisjointSet: the count of items is negative");
    parents_.assign(count, -1);
  }

  /// Returns the root of the item's set. The first loop walks up to the root. The second is the
  /// path compression: it makes the root the parent of every item on that path.
  int find(int item) {
    if (item < 0 || item >= size()) throw_out_of_range(item);
    int root = item;
    while (parents_[root] >= 0) root = parents_[root];
    while (item != root) {
      const int parent = parents_[item];
      parents_[item] = root;
      item = parent;
    }
    return root;
  }

  /// Union by size: puts the root of the smaller set under the root of the larger one. If the sizes
  /// are equal, b's root goes under a's. Returns false if a and b were already in the same set.
  bool unite(int a, int b) {
    const int root_a = find(a);
    const int root_b = find(b);
    if (root_a == root_b) return false;
    const bool a_is_smaller = size_under(root_a) < size_under(root_b);
    const int smaller = a_is_smaller ? root_a : root_b;
    const int larger = a_is_smaller ? root_b : root_a;
    parents_[larger] += parents_[smaller];
    parents_[smaller] = larger;
    --set_count_;
    return true;
  }

  bool connected(int a, int b) { return find(a) == find(b); }
  int set_size(int item) { return size_under(find(item)); }
  int set_count() const { return set_count_; }
  int size() const { return static_cast<int>(parents_.size()); }
  const std::vector<int>& parents() const { return parents_; }

 private:
  int size_under(int root) const { return -parents_[root]; }

  // This is a separate function so that find() stays small enough for the compiler to inline.
  [[noreturn]] void throw_out_of_range(int item) const {
    throw std::out_of_range("DisjointSet: no item " + std::to_string(item) + " among " +
                            std::to_string(size()) + " numbered from 0");
  }

  std::vector<int> parents_;
  int set_count_;
};

/// Prints the array, with each item above its entry. A row has 11 items, like a row of a Hex board.
inline std::ostream& operator<<(std::ostream& out, const DisjointSet& sets) {
  const std::size_t width = std::to_string(sets.size()).size() + 2;
  const auto padded = [&](int number) {
    const std::string digits = std::to_string(number);
    return std::string(width - digits.size(), ' ') + digits;
  };
  out.width(0);  // cancels any std::setw of the caller's, which would pad the first row
  for (int item = 0; item < sets.size();) {
    std::string items = "item  ";
    std::string parents = "parent";
    for (int column = 0; column < 11 && item < sets.size(); ++column, ++item) {
      items += padded(item);
      parents += padded(sets.parents()[item]);
    }
    out << items << '\n' << parents << "\n\n";
  }
  return out;
}

}  // namespace mazehex
