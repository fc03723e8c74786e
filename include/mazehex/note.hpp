// How the file readers report what they skipped or guessed.

#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace mazehex {

/// A reason to doubt that a file was read as it was meant. A file gets at most one of each kind.
struct Note {
  std::int64_t line;
  std::string text;
};

using OnNote = std::function<void(const Note&)>;

}  // namespace mazehex
