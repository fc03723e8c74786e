// Opens what a program reads: a file, or standard input for "-".

#pragma once

#include <istream>
#include <memory>
#include <string>

namespace mazehex::cli {

/// Throws with the cause if it cannot.
std::unique_ptr<std::istream> open(const std::string& path);

/// Whether the input will come from a person at a terminal.
bool is_typed(const std::string& path);

}  // namespace mazehex::cli
