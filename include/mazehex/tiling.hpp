// How the work on a large maze is divided.

#pragma once

#include <optional>

namespace mazehex {

/// A large maze is cut into square pieces, called tiles, and several threads work on them at once.
/// These settings change how much time and memory that takes, but never which maze comes out.
struct Tiling {
  int tile_size = 256;         // how many squares it is from one tile to the next
  std::optional<int> threads;  // by default, one for each core
};

}  // namespace mazehex
