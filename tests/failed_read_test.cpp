// Tests that a failed read is not taken for the end of the input, nor the end for a failed read.

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iostream>

#include "cli/input.hpp"
#include "config.hpp"
#include "harness/check.hpp"
#include "mazehex/hex_board.hpp"
#include "mazehex/maze.hpp"

namespace {

using namespace mazehex;

/// Gives its text, and then reports the end of the input with `cause` in errno.
class EndsWith : public std::stringbuf {
 public:
  EndsWith(const std::string& text, int cause) : std::stringbuf(text), cause_(cause) {}
  std::istream& stream() { return stream_; }

 private:
  int_type underflow() override {
    errno = cause_;
    return traits_type::eof();
  }

  int cause_;
  std::istream stream_{this};
};

int count_moves(std::istream& in) {
  HexBoard board;
  board.read_moves(in);
  return board.move_count();
}

TEST(a_stream_that_failed_is_not_taken_for_an_empty_one) {
  std::ifstream missing("");
  CHECK_THROWS(std::runtime_error, count_moves(missing), "cannot read");
}

TEST(a_failed_read_gives_no_verdict) {
  struct FailingDisk : std::stringbuf {
    using std::stringbuf::stringbuf;
    int_type underflow() override { throw std::ios::failure("the disk failed"); }
  };
  FailingDisk disk("61 50 6");
  std::istream in(&disk);
  CHECK_THROWS(std::runtime_error, count_moves(in), "cannot read the input: ");
  std::ifstream folder(config::data_folder);
  CHECK_THROWS(std::runtime_error, count_moves(folder), "cannot read the input");
}

TEST(any_buffer_can_report_a_failed_read_in_errno) {
  for (const int cause : {EIO, EISDIR, ECONNRESET}) {
    const std::string message = "cannot read the input: " + std::generic_category().message(cause);
    CHECK_THROWS(std::runtime_error, count_moves(EndsWith("61 50 6", cause).stream()), message);
    CHECK_THROWS(std::runtime_error, Maze::read(EndsWith("A9\nE2\n", cause).stream()), message);
  }
}

TEST(any_other_errno_at_the_end_is_no_failed_read) {
  for (const int cause : {0, EBADF, ENOTTY, EINTR}) {
    CHECK_EQUAL(count_moves(EndsWith("61 50 6", cause).stream()), 3);
    CHECK_EQUAL(Maze::read(EndsWith("A9\nE2\n", cause).stream()).size(), 2);
  }
}

TEST(what_was_in_errno_before_is_no_failed_read) {
  std::istringstream in("61 50 6");
  errno = EIO;
  CHECK_EQUAL(count_moves(in), 3);
}

TEST(what_the_callback_of_an_input_leaves_in_errno_is_no_failed_read) {
  cli::Input input(config::data_folder + std::string("/maze.txt"), [](auto) { errno = EIO; });
  CHECK_EQUAL(Maze::read(input.stream()).size(), 12);
}

TEST(a_failed_read_of_standard_input_is_told) {
  if (std::freopen(config::data_folder, "r", stdin) == nullptr) check::skip("a folder that opens");
  CHECK_THROWS(std::runtime_error, count_moves(std::cin), "cannot read the input: ");
}

}  // namespace
