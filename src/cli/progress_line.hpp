// Shows a waiting person what a long run of `maze` is doing.

#pragma once

#include <atomic>
#include <cstdio>
#include <functional>
#include <future>
#include <thread>

namespace mazehex::cli {

/// One line that shows from two seconds after start(), and is cleared at the latest on destruction.
class ProgressLine {
 public:
  /// Draws on standard error if that is a terminal, and otherwise nowhere.
  ProgressLine();
  explicit ProgressLine(std::FILE* screen) : screen_(screen) {}
  ~ProgressLine() { clear(); }

  /// Starts the thread that draws the line, which a run that is sure to be short can do without.
  void start();

  void set_step(const char* literal) {
    step_ = literal;
    percent_ = unknown;
  }

  /// Starts the line if a maze of this size may take long. Returns what generate() reports to.
  std::function<void(int)> begin_generating(int size);

  /// Clears the line unless the output goes to a file: a pipe may lead to the terminal too.
  void begin_output();

  /// Clears the line for the message that `write` gives, and starts it anew.
  void interrupt(const std::function<void()>& write);

 private:
  static constexpr int unknown = -1;

  void draw_until(const std::future<void>& stopped) const;
  void clear();

  std::FILE* screen_;
  std::atomic<const char*> step_ = "";
  std::atomic<int> percent_ = unknown;
  std::promise<void> stop_;
  std::thread drawing_;
};

}  // namespace mazehex::cli
