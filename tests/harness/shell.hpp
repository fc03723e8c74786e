#pragma once

#include <string>

/// Runs the real programs the way a user does.
namespace shell {

struct Result {
  int status;
  std::string out;
  std::string err;
};

/// Runs a command line of sh in an empty directory. The built `maze` and `hex` are on its PATH,
/// and $DATA is the project's data directory.
Result run(const std::string& command, const std::string& input = "");

/// The same on a pseudo-terminal, with `keys` typed ahead. `out` is all that the terminal shows,
/// which the command can follow in the file `screen`.
Result run_on_terminal(const std::string& command, const std::string& keys = "");

/// These are false, and say so, where a test cannot run.
bool has_terminal();
bool can_limit_memory();
bool has_full_disk();

/// The contents of a file in the data directory.
std::string data(const std::string& name);

}  // namespace shell
