// Runs the script check-referee the way a student does.

#pragma once

#include <string>

#include "shell.hpp"

namespace check_referee {

/// Runs the commands in an empty folder, where `check` stands for the script. The script is a copy,
/// in "../a project", which has no build folder. A referee finds the script's process in $SCRIPT.
inline shell::Result run(const std::string& commands) {
  return shell::run(R"(mkdir -p 'a project/tests' student
      cp -R "$DATA" 'a project'
      cp "$DATA"/../tests/check-referee 'a project/tests'
      cd student
      check() { sh -c 'export SCRIPT=$$; exec "$0" "$@"' '../a project/tests/check-referee' "$@"; }
      )" + commands);
}

}  // namespace check_referee
