#pragma once

#include <cstdint>
#include <cstdio>
#include <iosfwd>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>

/// What the two mains share: arguments, streams, messages and statuses.
namespace mazehex::cli {

enum class Status { success = 0, failure = 1, bad_usage = 2 };

/// A bad command line. Any other exception is Status::failure.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Arguments {
  std::map<std::string, std::string> options;  // a flag's value is empty
  std::optional<std::string> operand;

  bool has(const std::string& option) const { return options.count(option) != 0; }
};

struct Program {
  std::string name;
  std::string usage;  // follows every UsageError, and opens --help
  std::string help;
  std::set<std::string> flags;
  std::set<std::string> options_with_values;
  Status (*run)(const Arguments&);
};

/// Runs the program, turns whatever goes wrong into a message, and returns the exit status.
int run(const Program& program, int argc, char** argv);

struct Range {
  std::uint64_t min;
  std::uint64_t max;
};

/// Reads a whole number in the range, or throws a UsageError that calls it `name`.
std::uint64_t parse_number(const std::string& name, const std::string& text, Range range);

/// Opens a file, or standard input for "-". Throws with the cause if it cannot.
std::unique_ptr<std::istream> open(const std::string& path);

bool is_terminal(std::FILE* stream);

}  // namespace mazehex::cli
