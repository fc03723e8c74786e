#include "progress_line.hpp"

#include <chrono>
#include <cstdio>
#include <filesystem>

#include "cli.hpp"

namespace mazehex {

void ProgressLine::start() {
  if (!cli::is_terminal(stderr)) return;
  try {
    drawing_ = std::async(std::launch::async, [this] { draw_until(stop_.get_future()); });
  } catch (const std::system_error&) {
    // No thread can be started, and the work matters more than the line.
  }
}

void ProgressLine::begin_output() {
  set_step("writing");
  std::error_code ignored;
  if (drawing_.valid() && !std::filesystem::is_regular_file("/dev/stdout", ignored)) clear();
}

// With stdio, because std::cerr would flush std::cout under the main thread's hands.
void ProgressLine::draw_until(const std::future<void>& stopped) const {
  using std::chrono::seconds;
  if (stopped.wait_for(seconds(2)) == std::future_status::ready) return;
  int elapsed = 2;
  do {
    const int percent = percent_;
    const std::string text = "maze: " + std::to_string(elapsed++) + " s, " + step_.load() +
                             (percent == unknown ? "" : ' ' + std::to_string(percent) + '%');
    std::fprintf(stderr, "\r%-32s", text.c_str());
  } while (stopped.wait_for(seconds(1)) == std::future_status::timeout);
  std::fprintf(stderr, "\r%32s\r", "");
}

void ProgressLine::clear() {
  if (!drawing_.valid()) return;
  stop_.set_value();
  drawing_ = {};  // waits for the thread
}

}  // namespace mazehex
