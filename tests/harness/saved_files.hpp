// Ways in which a clean file gets saved, and damaged.

#pragma once

#include <functional>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "check.hpp"

namespace saved {

inline std::string replaced(const std::string& text, char from, const std::string& to) {
  std::string result;
  for (const char c : text) result += c == from ? to : std::string(1, c);
  return result;
}

/// Latin-1 text as Windows PowerShell writes it: UTF-16, little-endian, with a mark.
inline std::string utf16(const std::string& text) {
  std::string bytes = "\xFF\xFE";
  for (const char c : text) bytes += {c, '\0'};
  return bytes;
}

inline std::string big_endian(std::string bytes) {
  for (std::size_t i = 0; i < bytes.size(); i += 2) std::swap(bytes[i], bytes[i + 1]);
  return bytes;
}

/// The forms that both formats accept.
inline std::vector<std::string> forms(const std::string& clean) {
  std::vector<std::string> all{
      clean,
      clean.substr(0, clean.size() - 1),
      "\xEF\xBB\xBF" + clean,
      "\n \n# 2 players, caf\xC3\xA9 \xF0\x9F\x98\x80\n" + clean + "\n\n# the end",
      "Caf\xE9\n" + clean,
      clean + '\x1A',
      utf16(clean + '\x1A'),
      utf16(clean) + '\x1A',
      utf16(replaced(clean, '\n', "\r\n")),
      big_endian(utf16(replaced(clean, '\n', "\xA0\n"))),
  };
  for (const char* line_end :
       {"\r\n", "\r", "\r\r\n", "\n\n", " \t\n\t ", "\xC2\xA0\n\xE2\x80\xAF", "\xA0\n", "#9\r"}) {
    all.push_back(replaced(clean, '\n', line_end));
  }
  return all;
}

/// Changes, inserts or removes a few bytes.
inline std::string mutated(std::string bytes, std::mt19937& random) {
  const std::string likely = "0123456789ABCDEFO ,#\n\r\x1B";
  for (auto edits = 1 + random() % 3; edits > 0 && !bytes.empty(); --edits) {
    const std::size_t at = random() % bytes.size();
    const char byte =
        random() % 4 == 0 ? static_cast<char>(random()) : likely[random() % likely.size()];
    const std::size_t removed = random() % 8 == 0 ? random() % bytes.size() : random() % 2;
    bytes.replace(at, removed, random() % 3, byte);
  }
  return bytes;
}

/// Whether an error is one short line, safe for a terminal, that gives a place or says "no ...".
inline bool is_clear(const std::string& message) {
  for (const char c : message) {
    if (c < ' ' || c > '~') return false;
  }
  return message.size() < 400 &&
         (message.rfind("line ", 0) == 0 || message.rfind("there ", 0) == 0);
}

/// Damages each form of a file in many seeded ways. `read` must return, or throw a clear error.
inline void check_damaged_forms(const std::string& clean,
                                const std::function<void(const std::string&)>& read) {
  std::mt19937 random(1);
  int results = 0;
  int errors = 0;
  for (const std::string& form : forms(clean)) {
    for (int i = 0; i < 500; ++i) {
      try {
        read(mutated(form, random));
        ++results;
      } catch (const std::runtime_error& error) {
        CHECK(is_clear(error.what()));
        ++errors;
      }
    }
  }
  CHECK(results > 500 && errors > 500);
}

}  // namespace saved
