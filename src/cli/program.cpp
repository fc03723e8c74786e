#include "program.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <vector>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mazehex::cli {
namespace {

using Words = std::vector<std::string>;

// Neither "-" nor "-5" is one: the first is standard input, and the second a bad number.
bool is_option(const std::string& word) {
  return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

Arguments parse(const Program& program, const Words& words) {
  Arguments arguments;
  const auto end_of_options = std::find(words.begin(), words.end(), "--");
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (word == end_of_options) continue;
    if (word > end_of_options || !is_option(*word)) {
      if (arguments.operand) throw UsageError(quote(*word) + " is one argument too many");
      arguments.operand = *word;
      continue;
    }
    const std::size_t equals = word->find('=');
    const std::string name = word->substr(0, equals);
    std::string value;
    if (program.flags.count(name) != 0) {
      if (equals != std::string::npos) throw UsageError(name + " takes no value");
    } else if (program.options_with_values.count(name) != 0) {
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

Status answer(const Program& program, const Words& words) {
  for (const std::string& word : words) {
    if (word == "--") break;
    if (word == "--help") std::cout << program.usage << '\n' << program.help;
    if (word == "--version") std::cout << program.name << " " MAZEHEX_VERSION "\n";
    if (word == "--help" || word == "--version") return Status::success;
  }
  return program.run(parse(program, words));
}

}  // namespace

int run(const Program& program, int argc, char** argv) {
  try {
    std::ios::sync_with_stdio(false);
    std::cout.exceptions(std::ios::badbit);  // stop at the first write that fails
    const Status status = answer(program, Words(argv + std::min(argc, 1), argv + argc));
    std::cout.flush();
    return static_cast<int>(status);
  } catch (const UsageError& error) {
    std::cerr << program.name << ": " << error.what() << '\n' << program.usage;
    return static_cast<int>(Status::bad_usage);
  } catch (const std::bad_alloc&) {
    std::cerr << program.name << ": not enough memory\n";
  } catch (const std::exception& error) {
    const int cause = errno;
    std::cout.exceptions(std::ios::goodbit);  // it is flushed again by std::cerr, and at exit
    if (!std::cout.bad()) {
      std::cerr << program.name << ": " << error.what() << '\n';
    } else if (cause != EPIPE) {
      std::cerr << program.name << ": cannot write the output: " << std::strerror(cause) << '\n';
    }
  }
  return static_cast<int>(Status::failure);
}

std::unique_ptr<std::istream> open(const std::string& path) {
  const bool piped = path == "-";
  const std::string cannot = "cannot read " + (piped ? "standard input" : quote(path)) + ": ";
  std::error_code ignored;
  if (std::filesystem::is_directory(piped ? "/dev/stdin" : path, ignored)) {
    throw std::runtime_error(cannot + "it is a directory (a folder), not a file");
  }
  if (piped) return std::make_unique<std::istream>(std::cin.rdbuf());
  auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file) throw std::runtime_error(cannot + std::strerror(errno));
  return file;
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

}  // namespace mazehex::cli
