// Draws the progress line with stdio, which cannot throw and does not flush std::cout.

#include "progress_line.hpp"

#include <cstdio>

#include "system.hpp"

namespace mazehex::cli {

void ProgressLine::turn_on() { is_on_ = is_terminal(Stream::error); }

void ProgressLine::show(const std::string& step) {
  if (!is_on_ || step == shown_) return;
  shown_ = step;
  std::fprintf(stderr, "\rmaze: %-26s", step.c_str());
  std::fflush(stderr);
}

void ProgressLine::begin_output() {
  if (is_regular_file(Stream::output)) {
    show("writing");
  } else {
    clear();
  }
}

void ProgressLine::clear() {
  if (shown_.empty()) return;
  shown_.clear();
  std::fprintf(stderr, "\r%32s\r", "");
  std::fflush(stderr);
}

}  // namespace mazehex::cli
