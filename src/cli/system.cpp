// The only code that calls on Windows or POSIX.

#include "system.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

namespace mazehex::cli {
namespace {

HANDLE handle(Stream stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(static_cast<int>(stream)));
}

std::wstring widened(const std::string& utf8) {
  std::wstring wide(utf8.size(), L' ');
  const int length = static_cast<int>(utf8.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), length, wide.data(), length));
  return wide;
}

}  // namespace

// argv is in a code page that lacks most letters.
std::vector<std::string> command_line(int argc, char** /*argv*/) {
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &argc);
  if (wide == nullptr) throw std::bad_alloc();
  std::vector<std::string> words;
  for (int i = 1; i < argc; ++i) {
    std::vector<char> word(3 * wcslen(wide[i]) + 1);
    WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, word.data(), static_cast<int>(word.size()),
                        nullptr, nullptr);
    words.emplace_back(word.data());
  }
  LocalFree(wide);
  return words;
}

void write_message(const std::string& text) {
  const std::wstring wide = widened(text);
  DWORD written = 0;
  const auto length = static_cast<DWORD>(wide.size());
  if (!WriteConsoleW(handle(Stream::error), wide.data(), length, &written, nullptr)) {
    std::cerr << text;
  }
}

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle(stream), &mode) != 0;
}

bool is_regular_file(Stream stream) { return GetFileType(handle(stream)) == FILE_TYPE_DISK; }

bool enable_color(Stream stream) {
  constexpr DWORD virtual_terminal = 4;  // older headers lack its name
  DWORD mode = 0;
  return GetConsoleMode(handle(stream), &mode) &&
         SetConsoleMode(handle(stream), mode | virtual_terminal);
}

const char* end_of_input_keys() { return "Ctrl-Z and Enter"; }

int open_file(const std::string& path) {
  const std::wstring wide = widened(path);
  const DWORD attributes = GetFileAttributesW(wide.c_str());
  if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    errno = EISDIR;
    return -1;
  }
  return _wopen(wide.c_str(), _O_RDONLY | _O_BINARY);
}

// Text mode ends at any byte 1A, which is right for a console's Ctrl-Z alone.
int open_standard_input() {
  if (!is_terminal(Stream::input)) _setmode(_fileno(stdin), _O_BINARY);
  return _dup(_fileno(stdin));
}

int read_some(int descriptor, char* bytes, unsigned most) { return _read(descriptor, bytes, most); }
void close_file(int descriptor) { _close(descriptor); }

bool is_closed_pipe(int cause) {
  return cause == EPIPE ||
         (cause == EINVAL && GetFileType(handle(Stream::output)) == FILE_TYPE_PIPE);
}

}  // namespace mazehex::cli

#else
#include <sys/stat.h>
#include <unistd.h>

namespace mazehex::cli {

std::vector<std::string> command_line(int argc, char** argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

void write_message(const std::string& text) { std::cerr << text; }

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool is_regular_file(Stream stream) {
  struct stat status {};
  return fstat(static_cast<int>(stream), &status) == 0 && S_ISREG(status.st_mode);
}

bool enable_color(Stream stream) { return is_terminal(stream); }
const char* end_of_input_keys() { return "Ctrl-D"; }

int open_file(const std::string& path) { return open(path.c_str(), O_RDONLY); }
int open_standard_input() { return dup(STDIN_FILENO); }
int read_some(int descriptor, char* bytes, unsigned most) {
  return static_cast<int>(read(descriptor, bytes, most));
}
void close_file(int descriptor) { close(descriptor); }

bool is_closed_pipe(int cause) { return cause == EPIPE; }

}  // namespace mazehex::cli
#endif
