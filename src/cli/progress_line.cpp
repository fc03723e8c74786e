// Draws the progress line from a thread of its own, once a second.

#include "progress_line.hpp"

#include <chrono>
#include <cstdio>
#include <system_error>

#include "system.hpp"

namespace mazehex::cli {

ProgressLine::ProgressLine() : screen_(is_terminal(stderr) ? stderr : nullptr) {}

void ProgressLine::start() {
  if (screen_ == nullptr) return;
  stop_ = {};
  try {
    drawing_ = std::thread(&ProgressLine::draw_until, this, stop_.get_future());
  } catch (const std::system_error&) {
    // No thread can be started, and the work matters more than the line.
  }
}

std::function<void(int)> ProgressLine::begin_generating(int size) {
  set_step("generating");
  if (size > 1000) start();
  return [this](int percent) { percent_ = percent; };
}

void ProgressLine::begin_output() {
  set_step("writing");
  if (!is_regular_file(stdout)) clear();
}

void ProgressLine::interrupt(const std::function<void()>& write) {
  const bool was_started = drawing_.joinable();
  clear();
  write();
  if (was_started) start();
}

// With stdio, which cannot throw and, unlike std::cerr, leaves std::cout to the main thread.
void ProgressLine::draw_until(const std::future<void>& stopped) const {
  using std::chrono::seconds;
  if (stopped.wait_for(seconds(2)) == std::future_status::ready) return;
  int elapsed = 2;
  do {
    int width = std::fprintf(screen_, "\rmaze: %d s, %s", elapsed++, step_.load());
    if (const int percent = percent_; percent != unknown) {
      width += std::fprintf(screen_, " %d%%", percent);
    }
    std::fprintf(screen_, "%*s", 32 - width, "");
    std::fflush(screen_);
  } while (stopped.wait_for(seconds(1)) == std::future_status::timeout);
  std::fprintf(screen_, "\r%32s\r", "");
  std::fflush(screen_);
}

void ProgressLine::clear() {
  if (!drawing_.joinable()) return;
  stop_.set_value();
  drawing_.join();
}

}  // namespace mazehex::cli
