// Lets words be compared without regard to letter case.

#pragma once

#include <cctype>
#include <string>

namespace mazehex {

inline std::string lower_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

}  // namespace mazehex
