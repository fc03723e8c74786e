// Reads the input straight from the system, and says why when it cannot.

#include "input.hpp"

#include <cerrno>
#include <cstring>
#include <utility>

#include "../reading/quote.hpp"
#include "system.hpp"

namespace mazehex::cli {

Input::Input(const std::string& path, std::function<void(std::int64_t)> on_read)
    : name_(path == "-" ? "standard input" : quote(path, path.size())),
      descriptor_(path == "-" ? open_standard_input() : open_file(path)),
      on_read_(std::move(on_read)) {
  if (descriptor_ < 0) fail();
  stream_.exceptions(std::ios::badbit);  // a stream otherwise hides what underflow() throws
}

Input::~Input() { close_file(descriptor_); }

Input::int_type Input::underflow() {
  int count = 0;
  do {
    count = read_some(descriptor_, buffer_.data(), static_cast<unsigned>(buffer_.size()));
  } while (count < 0 && errno == EINTR);
  if (count < 0) fail();
  bytes_read_ += count;
  if (on_read_) on_read_(bytes_read_);
  errno = 0;  // so that an error inside the callback is not taken for a failed read
  setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
  return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
}

void Input::fail() const {
  const char* const cause =
      errno == EISDIR ? "it is a directory (a folder), not a file" : std::strerror(errno);
  throw std::runtime_error("cannot read " + name_ + ": " + cause);
}

bool is_typed(const std::string& path) { return path == "-" && is_terminal(Stream::input); }

}  // namespace mazehex::cli
