// Runs a program from its arguments to its exit status.

#include "program.hpp"

#include <cerrno>
#include <cstring>
#include <iostream>
#include <vector>

#include "system.hpp"
#include "version.hpp"

namespace mazehex::cli {
namespace {

using Words = std::vector<std::string>;

std::string program_name;

Status answer(const Program& program, Status (*run)(const Arguments&), const Words& words) {
  for (const std::string& word : words) {
    if (word == "--") break;
    if (word == "--help" || word == "-h") {
      std::cout << program.usage << '\n' << program.help;
      return Status::success;
    }
    if (word == "--version") {
      std::cout << program.name << ' ' << version << '\n';
      return Status::success;
    }
  }
  return run(parse_arguments(words, program.options));
}

}  // namespace

int run_program(const Program& program, Status (*run)(const Arguments&), int argc, char** argv) {
  try {
    program_name = program.name;
    std::ios::sync_with_stdio(false);
    std::cout.exceptions(std::ios::badbit);  // stop at the first write that fails
    const Status status = answer(program, run, command_line(argc, argv));
    std::cout.flush();
    return static_cast<int>(status);
  } catch (const UsageError& error) {
    tell(error.what());
    std::cerr << program.usage;
    return static_cast<int>(Status::bad_usage);
  } catch (const std::bad_alloc&) {
    std::cerr << program.name << ": not enough memory\n";  // tell() would need some
  } catch (const std::exception& error) {
    const int cause = errno;
    std::cout.exceptions(std::ios::goodbit);  // it is flushed again by std::cerr, and at exit
    if (!std::cout.bad()) {
      tell(error.what());
    } else if (!is_closed_pipe(cause)) {
      tell(std::string("cannot write the output: ") + std::strerror(cause));
    }
  }
  return static_cast<int>(Status::failure);
}

void tell(const std::string& message) { write_message(program_name + ": " + message + '\n'); }

void tell_note(const Note& note) {
  tell("line " + std::to_string(note.line) + ": note: " + note.text);
}

}  // namespace mazehex::cli
