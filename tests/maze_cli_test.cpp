// Tests `maze` as a user runs it.

#include <tuple>

#include "config.hpp"
#include "harness/check.hpp"
#include "harness/shell.hpp"
#include "oracles/grid.hpp"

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
           {"--check --solve 5", "--check cannot be used with --solve"},
           {"--svg 5 --draw", "--draw cannot be used with --svg"},
           {"--check=yes", "--check takes no value"},
           {"--solve 2", "N must be"},
           {"--draw -5", "N must be"},
           {"--solve --seed 1", "--seed has no effect"},
           {"--check --seed 1 out.txt", "--seed has no effect"},
           {"--expect 5", "--expect needs --check"},
           {"--draw --expect 5", "--expect needs --check"},
           {"--check --expect 2", "--expect must be a whole number from 3 to 40000"},
           {"5 --seed 1 --seed 2", "--seed is given twice"},
           {"'\x1B[2J'", R"(N must be a whole number from 3 to 40000, not "\x1B[2J")"},
       }) {
    const auto [status, out, err] = shell::run(std::string("maze ") + arguments);
    CHECK_EQUAL(status, 2);
    CHECK_EQUAL(out, "");
    CHECK_CONTAINS(err, std::string("maze: ") + cause);
    CHECK_CONTAINS(err, "\nusage: maze N");
  }
}

TEST(check_refuses_a_size_and_both_of_its_hints_work) {
  const std::string walled = "BFFF\nFFFF\nFFFF\nFFFE\n";
  for (const std::string arguments :
       {"--check 4", "4 --check", "--check 4 --seed 1", "--check --expect 4 4"}) {
    const auto [status, out, err] = shell::run("maze " + arguments, walled);
    CHECK_EQUAL(status, 2);
    CHECK_EQUAL(out, "");
    const std::string first_line = err.substr(0, err.find('\n'));
    CHECK_CONTAINS(first_line, "--expect 4 for the size");
    CHECK_CONTAINS(first_line, "./4 for a file");
  }
  for (const char* command : {"maze --check --expect 4", "cat >4; maze --check ./4"}) {
    CHECK_CONTAINS(shell::run(command, walled).out, "faulty: ");
  }
}

TEST(check_takes_a_file_or_standard_input) {
  for (const char* command :
       {"maze 9 | maze --check", "maze 9 | maze - --check", "maze 9 > 9x9 && maze --check 9x9",
        "maze 9 > -m && maze --check -- -m"}) {
    const auto [status, out, err] = shell::run(command);
    CHECK_EQUAL(status, 0);
    CHECK_EQUAL(out, "perfect 9 x 9 maze: exactly one path joins any two squares\n");
    CHECK_EQUAL(err, "");
  }
}

TEST(a_tool_that_makes_a_new_maze_says_so_and_gives_its_seed) {
  for (const std::string tool : {"--solve", "--draw", "--svg", "--svg --solve"}) {
    const auto [status, out, err] = shell::run("maze 9 " + tool, "BFF\nFFF\nFFE\n");
    const std::string option = "--seed ";
    CHECK_CONTAINS(err, "new maze");
    CHECK_CONTAINS(err, option);
    const std::string seed =
        std::to_string(std::stoull(err.substr(err.find(option) + option.size())));
    CHECK_EQUAL(status, 0);
    const shell::Result again = shell::run("maze 9 --seed " + seed + (' ' + tool));
    CHECK_EQUAL(again.out, out);
    CHECK_EQUAL(again.err, "");
  }
}

TEST(a_tool_uses_the_maze_that_the_same_seed_prints) {
  for (const std::string maze :
       {"maze 9 --seed 4294967297", "maze 9 --seed 18446744073709551615"}) {
    const std::string picture = shell::run(maze + " | maze --draw").out;
    CHECK_CONTAINS(picture, "+---+");
    CHECK_EQUAL(shell::run(maze + " --draw").out, picture);
  }
}

TEST(expect_passes_only_a_perfect_maze_in_the_assignments_form) {
  for (const char* command :
       {"maze 8 | maze --check --expect 8", "maze 8 > m && maze m --expect=8 --check"}) {
    const auto [status, out, err] = shell::run(command);
    CHECK_EQUAL(status, 0);
    CHECK_CONTAINS(out, "perfect 8 x 8");
    CHECK_EQUAL(err, "");
  }
  CHECK_REFUSED(shell::run("maze 9 | maze --check --expect 8"), "asks for 8 lines of 8 hex digits");
  const auto [status, out, err] = shell::run("maze --check --expect 3", "BFF\nFFF\nFFE\n");
  CHECK_EQUAL(status, 1);
  CHECK_CONTAINS(out, "faulty: ");
}

TEST(the_samples_give_their_expected_output) {
  for (const auto& [arguments, file] : {
           std::pair{"12 --seed 7", "maze.txt"},
           {"--solve \"$DATA\"/maze.txt", "maze.expected"},
           {"--svg --solve \"$DATA\"/maze.txt", "maze.svg"},
       }) {
    const auto [status, out, err] = shell::run(std::string("maze ") + arguments);
    CHECK_EQUAL(status, 0);
    CHECK_EQUAL(out, shell::data(file));
    CHECK_EQUAL(err, "");
  }
}

TEST(a_size_line_that_is_skipped_gets_a_note) {
  const auto [status, out, err] = shell::run("(echo 15; maze 12) | maze --check");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(out, "perfect 12 x 12");
  CHECK_CONTAINS(err, "maze: line 1: note: skipped \"15\"");
  CHECK_CONTAINS(err, "12 x 12");
}

TEST(check_fails_a_faulty_maze) {
  const auto [status, out, err] = shell::run("maze --check \"$DATA\"/island.txt");
  CHECK_EQUAL(status, 1);
  CHECK_EQUAL(out, shell::data("island.expected"));
  CHECK_EQUAL(err, "");
}

TEST(loops_and_islands_are_solved_and_drawn) {
  for (const std::string action : {"--solve", "--draw", "--svg --solve"}) {
    CHECK_EQUAL(shell::run("maze " + action + " \"$DATA\"/island.txt").status, 0);
  }
}

TEST(a_maze_that_cannot_be_solved_is_still_drawn) {
  for (const auto& [action, maze, picture, cause] : {
           std::tuple{"--draw", "A9D\nC43\n76A\n", "|   ?", "row 2, column 1 is open"},
           {"--svg", "A9D\nC43\n76A\n", "</svg>", "row 2, column 1 is open"},
           {"--svg --solve", "A9D\nC43\n76A\n", "</svg>", "row 2, column 1 is open"},
           {"--draw --solve", "BFF\nFFF\nFFE\n", "|   |", "there is no path"},
       }) {
    const auto [status, out, err] = shell::run(std::string("maze ") + action, maze);
    CHECK_EQUAL(status, 1);
    CHECK_CONTAINS(out, picture);
    CHECK_CONTAINS(err, std::string("maze: ") + cause);
  }
}

TEST(the_error_follows_the_picture) {
  CHECK_CONTAINS(shell::run("maze --draw 2>&1", "A9D\nC43\n76A\n").out, "---+\nmaze: row 2");
}

TEST(bad_input_gets_its_cause_and_no_output) {
  for (const auto& [command, cause] : {
           std::pair{"maze --solve", "maze: there is no maze"},
           {"maze --draw 10x", "maze: cannot read \"10x\": No such file or directory"},
           {"maze --svg .", "it is a directory"},
           {"echo F | maze --solve", "is the exit, but is closed"},
       }) {
    CHECK_REFUSED(shell::run(command), cause);
  }
}

TEST(help_and_version_go_to_standard_output) {
  const auto [status, out, err] = shell::run("maze 2 --help");
  CHECK_EQUAL(status, 0);
  CHECK_EQUAL(err, "");
  CHECK_CONTAINS(out, "maze 10 > out.txt");
  CHECK_EQUAL(shell::run("maze --version").out, std::string("maze ") + config::version + '\n');
}

TEST(a_closed_pipe_ends_it_quietly) {
  for (const std::string signal : {"", "trap '' PIPE; "}) {
    const auto [status, out, err] = shell::run(signal + "maze 400 | head -1");
    CHECK_EQUAL(out.size(), 401U);
    CHECK_EQUAL(err, "");
  }
}

}  // namespace
