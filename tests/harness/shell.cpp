#include "shell.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>

namespace shell {
namespace {

namespace fs = std::filesystem;

std::string contents(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::string single_quoted(const std::string& text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? "'\\''" : std::string(1, c);
  return word + "'";
}

bool available(bool found, const char* what) {
  if (!found) std::cout << "skipping a test that needs " << what << '\n';
  return found;
}

}  // namespace

Result run(const std::string& command, const std::string& input) {
  const fs::path home = fs::path(BUILD_DIR) / ("scratch-" + std::to_string(std::random_device()()));
  fs::create_directories(home / "empty");
  std::ofstream(home / "in", std::ios::binary) << input;
  std::ostringstream script;
  script << "export PATH=" << single_quoted(BUILD_DIR)
         << ":\"$PATH\" DATA=" << single_quoted(DATA_DIR)
         << " TERM=xterm NO_COLOR= SHELL=/bin/sh; cd " << single_quoted((home / "empty").string())
         << " && { (" << command << ") <../in >../out 2>../err; echo $? >../status; }";
  if (std::system(script.str().c_str()) != 0) throw std::runtime_error("cannot run " + command);
  Result result{std::stoi(contents(home / "status")), contents(home / "out"),
                contents(home / "err")};
  fs::remove_all(home);
  return result;
}

Result run_on_terminal(const std::string& command, const std::string& keys) {
  Result result = run("script -qefc " + single_quoted(command) + " screen", keys);
  for (std::size_t at = 0; (at = result.out.find("\r\n", at)) != std::string::npos;) {
    result.out.erase(at, 1);
  }
  return result;
}

bool has_terminal() {
  return available(run_on_terminal("test -t 0").status == 0, "util-linux's script");
}

// Sanitizers reserve terabytes of addresses, so they cannot start under a limit.
bool can_limit_memory() {
  return available(run("ulimit -v 64000 && maze --version").status == 0, "ulimit -v");
}

bool has_full_disk() { return available(fs::exists("/dev/full"), "/dev/full"); }

std::string data(const std::string& name) { return contents(fs::path(DATA_DIR) / name); }

}  // namespace shell
