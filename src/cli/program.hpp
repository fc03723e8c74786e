#pragma once

#include <charconv>
#include <cstdio>
#include <iosfwd>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>

#include "../reading/quote.hpp"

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
  std::optional<std::string> value(const std::string& option) const {
    return has(option) ? std::optional(options.at(option)) : std::nullopt;
  }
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

/// Reads a whole number from `min` to `max`, or throws a UsageError that calls it `name`.
template <typename Number>
Number parse_number(const std::string& name, const std::string& text, Number min, Number max) {
  Number number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error == std::errc() && stop == end && number >= min && number <= max) return number;
  throw UsageError(name + " must be a whole number from " + std::to_string(min) + " to " +
                   std::to_string(max) + ", not " + quote(text));
}

/// Opens a file, or standard input for "-". Throws with the cause if it cannot.
std::unique_ptr<std::istream> open(const std::string& path);

bool is_terminal(std::FILE* stream);

}  // namespace mazehex::cli
