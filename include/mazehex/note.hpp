// How the file readers report what they skipped.

#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace mazehex {

/// Tells of text that was skipped: a title, or whatever follows the winning move.
struct Note {
  std::int64_t line;
  std::string text;
};

using OnNote = std::function<void(const Note&)>;

}  // namespace mazehex
