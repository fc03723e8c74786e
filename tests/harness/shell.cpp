// Runs each command through sh, in a scratch folder of its own.

#include "shell.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

#include "config.hpp"

namespace shell {
namespace {

std::string contents(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::string single_quoted(const std::string& text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? "'\\''" : std::string(1, c);
  return word + "'";
}

// The user's own options for bash and grep must not change a test.
void sh(const std::string& script) {
  if (!config::has_posix_shell) check::skip("a POSIX shell");
  const std::string command =
      "exec env -u SHELLOPTS -u BASHOPTS -u GREP_OPTIONS /bin/sh -c " + single_quoted(script);
  if (std::system(command.c_str()) != 0) throw std::runtime_error("cannot run " + script);
}

}  // namespace

Result run(const std::string& command, const std::string& input) {
  const std::string build = config::build_folder;
  const std::string home = build + "/scratch-" + std::to_string(std::random_device()());
  sh("mkdir -p " + single_quoted(home + "/empty"));
  std::ofstream(home + "/in", std::ios::binary) << input;
  sh("export PATH=" + single_quoted(build + ':' + build + "/tests") +
     ":\"$PATH\" DATA=" + single_quoted(config::data_folder) +
     " TERM=xterm NO_COLOR= SHELL=/bin/sh; cd " + single_quoted(home + "/empty") + " && { (" +
     command + ") <../in >../out 2>../err; echo $? >../status; }");
  Result result{std::stoi(contents(home + "/status")), contents(home + "/out"),
                contents(home + "/err")};
  sh("rm -r " + single_quoted(home));
  return result;
}

Result run_on_terminal(const std::string& command, const std::string& keys) {
  static const bool possible = run("script -qefc 'test -t 0' screen").status == 0;
  if (!possible) check::skip("util-linux's script");
  Result result = run("script -qefc " + single_quoted(command) + " screen", keys);
  for (std::size_t at = 0; (at = result.out.find("\r\n", at)) != std::string::npos;) {
    result.out.erase(at, 1);
  }
  return result;
}

// Sanitizers reserve terabytes of addresses, so they cannot start under a limit. Older macOS
// accepts a limit and ignores it, so a maze of 81 MB must be seen to fail.
Result run_in_memory(int kibibytes, const std::string& command) {
  static const bool possible =
      run("ulimit -v 64000 && maze --version && ! maze 9000 >/dev/null").status == 0;
  if (!possible) check::skip("a ulimit -v that is enforced, and a build without sanitizers");
  return run("ulimit -v " + std::to_string(kibibytes) + "; " + command);
}

void check_refused(const Result& result, const std::string& cause, check::Place place) {
  check::contains(result.err, cause, place);
  check::equal(result.status, 1, "the status", place);
  check::equal(result.out, "", "the output", place);
}

std::string data(const std::string& name) { return contents(config::data_folder + ('/' + name)); }

}  // namespace shell
