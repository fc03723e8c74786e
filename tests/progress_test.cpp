// Tests from which size a new maze gets a progress line.

#include <chrono>
#include <fstream>
#include <memory>

#include "cli/progress_line.hpp"
#include "harness/check.hpp"

namespace {

using mazehex::cli::ProgressLine;

/// A file that stands in for the terminal.
struct Screen {
  explicit Screen(const std::string& name)
      : path(BUILD_DIR "/" + name), file(std::fopen(path.c_str(), "w"), std::fclose) {}

  std::string text() const { return check::printed(std::ifstream(path).rdbuf()); }

  std::string path;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file;
};

TEST(only_a_maze_of_over_1000_a_side_gets_a_line) {
  const Screen quiet("screen-1000");
  const Screen busy("screen-1001");
  ProgressLine small(quiet.file.get());
  ProgressLine large(busy.file.get());
  small.begin_generating(1000)(40);
  large.begin_generating(1001)(40);
  const std::string second_drawing = "\rmaze: 3 s, generating 40%";
  for (int i = 0; i < 300 && busy.text().find(second_drawing) == std::string::npos; ++i) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  CHECK_CONTAINS(busy.text(), second_drawing);
  CHECK_EQUAL(quiet.text(), "");
}

}  // namespace
