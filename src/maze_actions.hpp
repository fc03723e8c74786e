#pragma once

#include "cli.hpp"
#include "mazehex/maze.hpp"
#include "progress_line.hpp"

namespace mazehex {

enum class Output { digits, verdict, path, text, svg };

struct Action {
  Output output;
  bool solves;
};

/// Prints what was asked for. Faulty walls or a missing path throw, but after any picture.
cli::Status perform(Action action, const Maze& maze, ProgressLine& progress);

}  // namespace mazehex
