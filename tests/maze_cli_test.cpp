#include "check.hpp"
#include "grid.hpp"
#include "shell.hpp"

namespace {

TEST(prints_a_perfect_maze_and_nothing_else) {
  const auto [status, out, err] = shell::run("maze 10 > out.txt && cat out.txt");
  CHECK_EQUAL(status, 0);
  CHECK_EQUAL(err, "");
  CHECK_EQUAL(out.size(), 110U);
  CHECK(Grid(out).is_perfect());
}

TEST(two_runs_without_a_seed_differ) {
  CHECK(shell::run("maze 10").out != shell::run("maze 10").out);
}

TEST(the_seed_goes_before_or_after_the_size) {
  for (const char* command : {"maze 5 --seed 1", "maze --seed=1 5", "maze --seed 01 -- 05"}) {
    CHECK_EQUAL(shell::run(command).out, "A89DD\nD7401\n5E177\n694AB\nE22AA\n");
  }
  CHECK_EQUAL(shell::run("maze 4 --seed 18446744073709551615").out, "A9E9\nD5C1\n4215\n6B76\n");
}

TEST(a_bad_size_gets_a_reminder_of_the_range) {
  for (const std::string size : {"", "''", "2", "-5", "+5", "10x", "3.5", "1e3", "40001",
                                 "4294967299", "18446744073709551619", "-"}) {
    const auto [status, out, err] = shell::run("maze " + size);
    CHECK_EQUAL(status, 2);
    CHECK_EQUAL(out, "");
    CHECK_CONTAINS(err, "from 3 to 40000");
  }
}

TEST(a_bad_command_line_is_named_and_gets_the_usage) {
  for (const auto& [arguments, cause] : {
           std::pair{"5 6", "\"6\" is one argument too many"},
           {"5 --sead 1", "unknown option \"--sead\""},
           {"5 --seed", "--seed needs a value"},
           {"5 --seed -1", "--seed must be a whole number from 0 to 18446744073709551615"},
           {"5 --seed=18446744073709551616", "--seed must be"},
           {"5 --seed=", "--seed must be"},
           {"5 --seed 1 --seed 2", "--seed is given twice"},
           {"'\x1B[2J'", "N must be a whole number from 3 to 40000, not \"\\x1B[2J\""},
       }) {
    const auto [status, out, err] = shell::run(std::string("maze ") + arguments);
    CHECK_EQUAL(status, 2);
    CHECK_EQUAL(out, "");
    CHECK_CONTAINS(err, std::string("maze: ") + cause);
    CHECK_CONTAINS(err, "\nusage: maze N");
  }
}

TEST(help_and_version_go_to_standard_output) {
  const auto [status, out, err] = shell::run("maze 2 --help");
  CHECK_EQUAL(status, 0);
  CHECK_EQUAL(err, "");
  CHECK_CONTAINS(out, "maze 10 > out.txt");
  CHECK_EQUAL(shell::run("maze --version").out, "maze " MAZEHEX_VERSION "\n");
}

TEST(a_full_disk_is_an_error) {
  if (!shell::has_full_disk()) return;
  for (const std::string arguments : {"3", "300", "--help"}) {
    const auto [status, out, err] = shell::run("maze " + arguments + " > /dev/full");
    CHECK_EQUAL(status, 1);
    CHECK_EQUAL(err, "maze: cannot write the output: No space left on device\n");
  }
}

TEST(a_closed_pipe_ends_it_quietly) {
  for (const std::string signal : {"", "trap '' PIPE; "}) {
    const auto [status, out, err] = shell::run(signal + "maze 400 | head -1");
    CHECK_EQUAL(out.size(), 401U);
    CHECK_EQUAL(err, "");
  }
}

TEST(too_little_memory_is_an_error) {
  if (!shell::can_limit_memory()) return;
  const auto [status, out, err] = shell::run("ulimit -v 64000; maze 40000");
  CHECK_EQUAL(status, 1);
  CHECK_EQUAL(out, "");
  CHECK_EQUAL(err, "maze: not enough memory\n");
}

}  // namespace
