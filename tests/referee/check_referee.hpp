// Runs the script check-referee the way a student does.

#pragma once

#include <csignal>
#include <string>

#include "harness/check.hpp"
#include "harness/shell.hpp"

namespace check_referee {

/// Makes the commands run in an empty folder, where `check` stands for the script. The script is a
/// copy, in "../a project", which has no build folder. A referee finds its process in $SCRIPT.
/// The first `sh` on the PATH runs the script, with any variables that $SETTINGS lists.
inline std::string as_a_student(const std::string& commands) {
  return R"(mkdir -p 'a project/tests' student
      cp -R "$DATA" 'a project'
      cp "$DATA"/../tests/check-referee 'a project/tests'
      cd student
      export SETTINGS=
      check() {
        sh -c 'export SCRIPT=$$; exec env $SETTINGS sh "$0" "$@"' ../a*/tests/check-referee "$@"
      }
      )" +
         commands;
}

inline shell::Result run(const std::string& commands) { return shell::run(as_a_student(commands)); }

/// The same, but the script has only a few games, so that a pass is quick.
inline shell::Result run_few_games(const std::string& commands) {
  return run(
      R"(grep -E '^(plain|unfinished|taken)|^(row-1|column-1|plays-after-win)[|]' \
      "$DATA"/referee-games.txt >'../a project/data/referee-games.txt'
      )" +
      commands);
}

/// Commands after which `sh` is bash, as on a Mac. If there is no bash, the test is skipped.
inline std::string with_bash_as_sh() {
  if (shell::run("command -v bash").status != 0) check::skip("bash");
  return R"sh(mkdir ../bash; ln -s "$(command -v bash)" ../bash/sh; PATH=$PWD/../bash:$PATH
      )sh";
}

/// Commands that put a stand-in for a tool first on the PATH. It runs the commands `first`, and
/// then the real tool.
inline std::string with_stand_in(const std::string& tool, const std::string& first) {
  return "tool=" + tool + R"sh(; mkdir -p ../tools
      printf '#!/bin/sh\nreal="%s"\n' "$(command -v $tool)" >../tools/$tool
      cat >>../tools/$tool <<'END'
      )sh" +
         first + R"sh(
      exec "$real" "$@"
END
      chmod +x ../tools/$tool; PATH=$PWD/../tools:$PATH
      )sh";
}

/// What the script prints about a referee, which must fail.
inline std::string report(const std::string& referee) {
  const shell::Result result = run("check moves.txt " + referee);
  CHECK_EQUAL(result.status, 1);
  return result.out;
}

/// A job in the background ignores INT and QUIT, and the script could not catch them then.
inline void stop_ignoring_signals() {
#ifndef _WIN32
  for (const int signal : {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM}) std::signal(signal, SIG_DFL);
#endif
}

inline bool lacks(const std::string& text, const std::string& part) {
  return text.find(part) == std::string::npos;
}

}  // namespace check_referee
