// Opens the input, and says why when it cannot.

#include "input.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "../reading/quote.hpp"
#include "system.hpp"

namespace mazehex::cli {

std::unique_ptr<std::istream> open(const std::string& path) {
  const bool piped = path == "-";
  const std::string cannot = "cannot read " + (piped ? "standard input" : quote_path(path)) + ": ";
  std::error_code ignored;
  if (std::filesystem::is_directory(piped ? "/dev/stdin" : path, ignored)) {
    throw std::runtime_error(cannot + "it is a directory (a folder), not a file");
  }
  if (piped) return std::make_unique<std::istream>(std::cin.rdbuf());
  auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file) throw std::runtime_error(cannot + std::strerror(errno));
  return file;
}

bool is_typed(const std::string& path) { return path == "-" && is_terminal(stdin); }

}  // namespace mazehex::cli
