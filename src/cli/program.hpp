// What the two mains share: help, messages and exit statuses.

#pragma once

#include <string>

#include "arguments.hpp"
#include "mazehex/note.hpp"

namespace mazehex::cli {

struct Program {
  std::string name;
  std::string usage;  // follows every UsageError, and opens --help
  std::string help;
  KnownOptions options;
};

enum class Status { success = 0, failure = 1, bad_usage = 2 };

/// Calls `run`, turns whatever it throws into a message, and returns the exit status.
int run_program(const Program& program, Status (*run)(const Arguments&), int argc, char** argv);

/// Writes one line to standard error, after the program's name.
void tell(const std::string& message);
void tell_note(const Note& note);

}  // namespace mazehex::cli
