// What a program reads: a file, or standard input for "-".

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <istream>
#include <string>

namespace mazehex::cli {

/// Unlike std::cin and std::ifstream, this class never takes a failed read for the end of the
/// input. A failed read or open throws std::runtime_error, with the file's name and the cause.
class Input : private std::streambuf {
 public:
  /// `on_read` is told, every few thousand bytes, how many have come so far.
  explicit Input(const std::string& path, std::function<void(std::int64_t)> on_read = {});
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() override;

  std::istream& stream() { return stream_; }

 private:
  int_type underflow() override;
  [[noreturn]] void fail() const;

  std::string name_;
  int descriptor_;
  std::function<void(std::int64_t)> on_read_;
  std::int64_t bytes_read_ = 0;
  std::array<char, 16'384> buffer_{};
  std::istream stream_{this};
};

/// Whether the input will come from a person at a terminal.
bool is_typed(const std::string& path);

}  // namespace mazehex::cli
