// Runs the real programs the way a user does.

#pragma once

#include <string>

#include "check.hpp"

/// Checks that a run ended with status 1, no output, and `cause` in its message.
#define CHECK_REFUSED(result, cause) shell::check_refused((result), (cause), {__FILE__, __LINE__})

/// Where the system lacks what one of these needs, it skips the test.
namespace shell {

struct Result {
  int status;
  std::string out;
  std::string err;
};

/// Runs a command line of sh in an empty directory. The built programs are on its PATH,
/// and $DATA is the project's data directory.
Result run(const std::string& command, const std::string& input = "");

/// The same on a pseudo-terminal, with `keys` typed ahead. `out` is all that the terminal shows,
/// which the command can follow in the file `screen`.
Result run_on_terminal(const std::string& command, const std::string& keys = "");

/// The same as run(), with only so much address space.
Result run_in_memory(int kibibytes, const std::string& command);

void check_refused(const Result& result, const std::string& cause, check::Place place);

/// The contents of a file in the data directory.
std::string data(const std::string& name);

}  // namespace shell
