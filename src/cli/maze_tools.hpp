#pragma once

#include <cstdint>

#include "program.hpp"

namespace mazehex {

enum class Output { digits, verdict, path, text, svg };

struct Action {
  Output output;
  bool solves;
};

// Both print what was asked for. Faulty walls or a missing path throw, but after any picture.
cli::Status act_on_new_maze(Action action, int size, std::uint64_t seed);
cli::Status act_on_file(Action action, const std::string& path);

}  // namespace mazehex
