// Splits a command line into its options and its operand, and checks a number such as N.

#pragma once

#include <charconv>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "../reading/quote.hpp"

namespace mazehex::cli {

struct Arguments {
  std::map<std::string, std::string> options;  // an option that takes no value has an empty one
  std::optional<std::string> operand;          // the one argument that is not an option: N or FILE

  bool has(const std::string& option) const { return options.count(option) != 0; }
  std::optional<std::string> value(const std::string& option) const {
    return has(option) ? std::optional(options.at(option)) : std::nullopt;
  }
};

struct KnownOptions {
  std::set<std::string> flags;
  std::set<std::string> with_values;
};

/// A bad command line.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// An unknown or repeated option, or a second operand, throws a UsageError.
Arguments parse_arguments(const std::vector<std::string>& words, const KnownOptions& known);

/// Reads a whole number from `min` to `max`. Any other text throws a UsageError, whose message
/// reminds the user of that range and calls the number `name`.
template <typename Number>
Number parse_number(const std::string& name, const std::string& text, Number min, Number max) {
  Number number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error == std::errc() && stop == end && number >= min && number <= max) return number;
  throw UsageError(name + " must be a whole number from " + std::to_string(min) + " to " +
                   std::to_string(max) + ", not " + quote(text));
}

}  // namespace mazehex::cli
