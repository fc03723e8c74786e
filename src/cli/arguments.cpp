// Parses a command line as most Unix programs do.

#include "arguments.hpp"

#include <algorithm>

namespace mazehex::cli {
namespace {

// Neither "-" nor "-5" is an option: the first is standard input, and the second a bad number.
bool is_option(const std::string& word) {
  return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

}  // namespace

Arguments parse_arguments(const std::vector<std::string>& words, const KnownOptions& known) {
  Arguments arguments;
  const auto end_of_options = std::find(words.begin(), words.end(), "--");
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (word == end_of_options) continue;
    if (word > end_of_options || !is_option(*word)) {
      if (arguments.operand) {
        throw UsageError(quote(*word, word->size()) + " is one argument too many");
      }
      arguments.operand = *word;
      continue;
    }
    const std::size_t equals = word->find('=');
    const std::string name = word->substr(0, equals);
    std::string value;
    if (known.flags.count(name) != 0) {
      if (equals != std::string::npos) throw UsageError(name + " takes no value");
    } else if (known.with_values.count(name) != 0) {
      if (equals == std::string::npos && ++word == end_of_options) {
        throw UsageError(name + " needs a value");
      }
      value = equals == std::string::npos ? *word : word->substr(equals + 1);
    } else {
      throw UsageError("unknown option " + quote(*word));
    }
    if (!arguments.options.emplace(name, value).second) throw UsageError(name + " is given twice");
  }
  return arguments;
}

}  // namespace mazehex::cli
