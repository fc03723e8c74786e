// Shows a waiting person what a long run of `maze` is doing.

#pragma once

#include <string>

namespace mazehex::cli {

/// One line on standard error, if that is a terminal. It is cleared at the latest on destruction.
class ProgressLine {
 public:
  ~ProgressLine() { clear(); }

  /// Nothing shows before this, so that a short run stays quiet.
  void turn_on();

  void show(const std::string& step);

  /// Clears the line unless the output goes to a file: a pipe may lead to the terminal too.
  void begin_output();

  void clear();

 private:
  bool is_on_ = false;
  std::string shown_;
};

}  // namespace mazehex::cli
