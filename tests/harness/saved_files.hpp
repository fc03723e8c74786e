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
      "\n# Below line 1, \xFF\xFE and \xFE\xFF are Latin-1, not the mark of UTF-16.\n" + clean,
      clean + '\x1A',
      utf16(clean + '\x1A'),
      utf16(clean) + '\x1A',
      utf16(replaced(clean, '\n', "\r\n")),
      big_endian(utf16(replaced(clean, '\n', "\xA0\n"))),
  };
  for (const char* line_end :
       {"\r\n", "\r", "\r\r\n", "\n\n", " \t\n\t ", "\xA0\n", "#9\r", "\v\f\n"}) {
    all.push_back(replaced(clean, '\n', line_end));
  }
  // Each look-alike of a space or a quote, in UTF-8 and in UTF-16.
  for (const auto& [utf8, unit] : {std::pair{"\xC2\xA0", 0x00A0},
                                   {"\xE2\x80\x87", 0x2007},
                                   {"\xE2\x80\xAF", 0x202F},
                                   {"\xEF\xBB\xBF", 0xFEFF},
                                   {"\xE2\x80\x98", 0x2018},
                                   {"\xE2\x80\x99", 0x2019},
                                   {"\xE2\x80\x9C", 0x201C},
                                   {"\xE2\x80\x9D", 0x201D}}) {
    all.push_back(replaced(clean, '\n', utf8 + std::string("\n")));
    all.push_back(utf16(clean) + static_cast<char>(unit % 256) + static_cast<char>(unit / 256));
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

/// Whether an error is one short line, safe for a terminal, that says what is expected. It must
/// give a line and any text that the line has, unless it says "there is no ...".
inline bool is_clear(const std::string& message) {
  for (const char c : message) {
    if (c < ' ' || c > '~') return false;
  }
  const std::size_t colon = message.find(':');
  const bool has_place = message.rfind("line ", 0) == 0 &&
                         (message.find(": \"") == colon || message.find(": this line") == colon);
  return message.size() < 400 && message.find("; a m") != std::string::npos &&
         (has_place || message.rfind("there ", 0) == 0);
}

/// A file that must be refused, with these words about this line.
struct Refused {
  std::string file;
  int line;
  std::string text;
  std::string words;
};

/// `expected` is what the message must say of the format.
inline void check_refused(const std::vector<Refused>& cases, const std::string& expected,
                          const std::function<void(const std::string&)>& read) {
  for (const Refused& refused : cases) {
    const std::string message = check::message_of<std::runtime_error>([&] { read(refused.file); });
    CHECK_CONTAINS(message, "line " + std::to_string(refused.line) + ": \"" + refused.text + '"');
    CHECK_CONTAINS(message, refused.words);
    CHECK_CONTAINS(message, expected);
    CHECK(is_clear(message));
  }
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
