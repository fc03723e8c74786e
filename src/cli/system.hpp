// All that differs from one operating system to the next.

#pragma once

#include <string>
#include <vector>

namespace mazehex::cli {

/// The standard streams. Each has the number of its file descriptor.
enum class Stream { input = 0, output = 1, error = 2 };

/// The arguments after the program's name. On Windows they are turned into UTF-8.
std::vector<std::string> command_line(int argc, char** argv);

/// Writes to standard error, so that an argument in the text shows as it was typed.
void write_message(const std::string& text);

/// Whether the stream is a terminal. Other devices, such as /dev/null or NUL, do not count.
bool is_terminal(Stream stream);
bool is_regular_file(Stream stream);

/// Gets a terminal ready for ANSI codes. Returns false if the stream is not a terminal, or cannot
/// show them.
bool enable_color(Stream stream);

/// What to press to end the input.
const char* end_of_input_keys();

/// These return a descriptor that reads bytes as they are, or -1 with the cause in errno.
int open_file(const std::string& path);
int open_standard_input();

/// Returns how many bytes there were, 0 at the end, or -1 with the cause in errno.
int read_some(int descriptor, char* bytes, unsigned most);
void close_file(int descriptor);

/// Whether this errno, from a failed write to standard output, means that the reader has gone.
bool is_closed_pipe(int cause);

}  // namespace mazehex::cli
