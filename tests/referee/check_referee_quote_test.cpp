// Tests how check-referee quotes a referee's output: what it keeps, and what it cuts.

#include "check_referee.hpp"
#include "harness/check.hpp"
#include "referee_report.hpp"

namespace {

using namespace check_referee;

TEST(quoted_lines_are_short_and_have_no_color) {
  const std::string out = report(R"(awk 'END {
      for (i = 0; i < 300; i++) line = line "\033[31mR\033[0m"
      for (i = 0; i < 99; i++) print "Blue wins " line
      print "Blue wins\033[2J\r " NR line }')");
  CHECK_CONTAINS(out, "taken as the verdict:\n  Blue wins 42RRR");
  CHECK_CONTAINS(out, "RRR [...] RRR");
  CHECK(lacks(out, "\x1B") && lacks(out, std::string(121, 'R')));
}

TEST(a_line_keeps_120_bytes_at_each_end_and_is_cut_only_if_that_shortens_it) {
  const std::string start = "A" + std::string(119, 'a');
  const std::string end = std::string(119, 'z') + "Z";
  const auto shown_with = [&](const std::string& middle) {
    return shown_output(report("echo " + start + middle + end));
  };
  CHECK_EQUAL(shown_with("1234567"), "  " + start + "1234567" + end + '\n');
  CHECK_EQUAL(shown_with("12345678"), "  " + start + " [...] " + end + '\n');
}

TEST(a_verdict_after_many_prompts_on_its_line_is_shown_wherever_it_is_quoted) {
  const std::string out = report(R"(sh -c 'prompt() { yes "Your move: " | head -n 40 | tr -d "\n"; }
      prompt; faulty_referee rows-wrap; prompt; echo Red wins again')");
  CHECK_CONTAINS(out, std::string("Your move: Blue wins after 3 moves.\n") + trace_unions);
  CHECK_CONTAINS(out, "Your move: Red wins again\nIt may");
  CHECK_CONTAINS(shown_output(out), "Your move: Blue wins after 3 moves.\n");
}

TEST(latin_1_is_graded_and_cut_by_bytes_in_a_utf_8_locale) {
  const std::string find_locale = "locale -a | grep -i 'utf-*8$' | head -n 1";
  if (shell::run(find_locale).out.empty()) check::skip("a UTF-8 locale");
  // In Latin-1, E9 is an e with an accent. In UTF-8, a run of these bytes is invalid.
  const auto accents = [](int count) { return std::string(count, '\xE9'); };
  const std::string verdict = "Red wins " + accents(300);
  const auto [status, out, err] =
      run("export LC_ALL=$(" + find_locale + ")\n" +
          R"(check moves.txt sh -c 'echo "Blue wins $0"; hex | grep "Red wins" || echo "$0"' ')" +
          verdict + "'");
  const std::string quoted = "  Red wins " + accents(111) + " [...] " + accents(120) + '\n';
  CHECK_CONTAINS(out, "the winner is Blue, and your referee names Red.");
  CHECK_CONTAINS(out, "taken as the verdict:\n" + quoted);
  CHECK_CONTAINS(shown_output(out), quoted);
  CHECK_EQUAL(err,
              "Looking for the verdict in two plain games\n"
              "Game 1 of 144: plain\nGame 2 of 144: plain-for-blue\n");
}

TEST(a_terminal_code_is_left_out_of_a_quoted_line_whole) {
  // Between them, these have the lowest and the highest byte that each part of a code may have.
  for (const std::string code : {R"(\033(B\033[m)", R"(\033c)", R"(\033[38:5:21m)", R"(\033[0@)",
                                 R"(\033[?1!/~)", R"(\033!/0)", R"(\033~)"}) {
    CHECK_EQUAL(shown_output(report("printf 'Win" + code + "ner: Red'")), "  Winner: Red\n");
  }
}

TEST(the_name_of_an_error_is_shown_above_a_long_trace) {
  const std::string shown = shown_output(
      report(R"(sh -c '{ echo StackOverflowError; yes "at Hex.find" | head -n 1024; } >&2')"));
  CHECK_CONTAINS(shown, "  StackOverflowError\n  at Hex.find\n");
}

TEST(equal_rows_are_all_shown_after_a_crash) {
  std::string board;
  for (int row = 1; row <= 11; ++row) board += "0 0 0\n";
  CHECK_EQUAL(shown_output(report("sh -c 'printf \"" + board + "\"; exit 1'")), indented(board));
}

// One number to a line, with no newline after the last.
std::string numbers(int first, int last) {
  std::string lines = std::to_string(first);
  for (int number = first + 1; number <= last; ++number) lines += '\n' + std::to_string(number);
  return lines;
}

TEST(up_to_100_lines_are_all_shown) {
  for (const int count : {1, 50, 51, 99, 100}) {
    for (const char* ending : {"", "\n"}) {
      CHECK_EQUAL(shown_output(report("printf '" + numbers(1, count) + ending + "'")),
                  indented(numbers(1, count) + '\n'));
    }
  }
}

TEST(of_over_100_lines_the_first_50_and_the_last_50_are_shown) {
  for (const auto& [count, notice] : {std::pair{101, "(Lines 51 to 51 are left out.)\n"},
                                      {300, "(Lines 51 to 250 are left out.)\n"}}) {
    for (const char* ending : {"", "\n"}) {
      CHECK_EQUAL(
          shown_output(report("printf '" + numbers(1, count) + ending + "'")),
          indented(numbers(1, 50) + '\n') + notice + indented(numbers(count - 49, count) + '\n'));
    }
  }
}

}  // namespace
