// Tests both programs on endless input, a full disk and too little memory.

#include "harness/check.hpp"
#include "harness/shell.hpp"

namespace {

constexpr int little = 64'000;  // kibibytes

TEST(endless_input_is_refused_in_little_memory) {
  for (const auto& [command, cause] : {
           std::pair{"yes 1 | tr -d '\\n' | hex", "over 1000000 characters"},
           {"yes a | tr '\\n' ' ' | hex", "over 1000000 characters"},
           {"yes '# 1' | hex", "over 1000000 characters"},
           {"yes , | tr -d '\\n' | hex", "over 1000000 characters"},
           {"yes 5 | hex", "line 10002: \"5\""},
           {"hex < /dev/zero", "binary data"},
           {"yes F | tr -d '\\n' | maze --check", "over 1000000 characters"},
           {"yes FFF | maze --check", "line 4: \"FFF\""},
           {"yes '' | hex", "line 1000002: this line makes over 1000000 characters"},
           {"yes '' | maze --check", "line 1000002: this line makes over 1000000 characters"},
           {"printf '%040000d' 0 | maze --check", "1 row, not 40000"},
           {"(maze 3; yes '') | maze --check --expect 3", "over 1000000 characters"},
           {"yes F | tr -d '\\n' | maze --check --expect 3", "over 1000000 characters"},
           {"maze --check /dev/zero", "binary data"},
       }) {
    CHECK_REFUSED(shell::run_in_memory(little, command), cause);
  }
}

TEST(a_full_disk_is_an_error) {
  if (shell::run("test -c /dev/full").status != 0) check::skip("/dev/full");
  for (const std::string command :
       {"hex", "maze 3", "maze 300", "maze --help", "maze --check \"$DATA\"/maze.txt",
        "maze --solve 3 --seed 1", "maze --svg 99 --seed 1", "maze --draw"}) {
    // The input is a move, and also a faulty maze, whose fault must not hide the failed write.
    const auto [status, out, err] = shell::run(command + " > /dev/full", "6");
    CHECK_EQUAL(status, 1);
    CHECK_EQUAL(err, command.substr(0, command.find(' ')) +
                         ": cannot write the output: No space left on device\n");
  }
}

TEST(the_work_is_done_when_no_thread_can_start) {
  // A thread's stack is as large as the stack limit, and so cannot fit.
  const auto [status, out, err] =
      shell::run_in_memory(little, "ulimit -s 128000; maze 600 --seed 1");
  CHECK_EQUAL(status, 0);
  CHECK(out == shell::run("maze 600 --seed 1").out);
}

TEST(memory_that_runs_out_midway_leaves_no_partial_maze) {
  int failures = 0;
  for (int limit = 4'000; limit < 24'000; limit += 1'000) {
    const auto [status, out, err] =
        shell::run_in_memory(limit, "maze --version >/dev/null 2>&1 || exit 9; maze 600");
    if (status == 9) continue;  // too little to load the program
    CHECK_EQUAL(out.size(), status == 0 ? 600U * 601U : 0U);
    CHECK_EQUAL(err, status == 0 ? "" : "maze: not enough memory\n");
    failures += status;
  }
  CHECK(failures > 0);
}

TEST(too_little_memory_is_an_error) {
  const auto [status, out, err] = shell::run_in_memory(little, "maze 40000");
  CHECK_EQUAL(status, 1);
  CHECK_EQUAL(out, "");
  CHECK_EQUAL(err, "maze: not enough memory\n");
}

}  // namespace
