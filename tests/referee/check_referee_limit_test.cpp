// Tests that check-referee stops a referee that goes over a limit, and what it then reports.

#include "check_referee.hpp"
#include "harness/check.hpp"
#include "referee_report.hpp"

namespace {

using namespace check_referee;

TEST(output_is_cut_off_at_its_limit) {
  // Each would print far more, but not without end, in case the limit fails.
  for (const std::string source : {"yes \"Blue wins\"", "yes \"\"", "cat /dev/zero"}) {
    const auto [status, out, err] =
        run("check moves.txt sh -c '" + source + " | head -c 9000000 && touch finished'; " +
            "echo status $?; ls -A");
    CHECK_CONTAINS(out, "limit of 1000000 bytes");
    CHECK_EQUAL(out.substr(out.rfind("status")), "status 1\n");
    CHECK(out.size() < 3000);
  }
}

std::string shown_in_little_memory(const std::string& referee) {
  const auto [status, out, err] =
      shell::run_in_memory(64000, as_a_student("check moves.txt " + referee));
  CHECK_EQUAL(err, "Looking for the verdict in two plain games\n");
  return shown_output(out);
}

TEST(a_million_lines_are_reported_in_little_memory) {
  CHECK_CONTAINS(shown_in_little_memory(R"(sh -c 'yes "" | head -c 1000000')"),
                 "\n  \n(Lines 51 to 999950 are left out.)\n  \n");
  CHECK_EQUAL(shown_in_little_memory(R"(sh -c 'yes "" | head -c 9000000')"), "  \n");
}

TEST(a_flood_of_distinct_lines_is_cut_in_the_middle_in_little_memory) {
  const std::string shown =
      shown_in_little_memory("awk 'BEGIN { for (i = 1; i < 900000; i++) print i }'");
  CHECK_CONTAINS(shown, "  49\n  50\n(Lines 51 to ");
}

TEST(a_referee_that_goes_on_after_it_is_cut_off_still_has_its_status_told) {
  // Java ignores a closed pipe, so it prints on until its time is up.
  const std::string out = run("check moves.txt sh -c 'yes | head -c 9000000; kill -XCPU $$'").out;
  CHECK_CONTAINS(out, "limit of 1000000 bytes");
  // Shells differ in the status that they give for a signal, so the script's own shell is asked.
  const std::string status =
      shell::run(R"(ulimit -c 0; sh -c 'sh -c "kill -XCPU \$\$"; printf %s $?')").out;
  CHECK_CONTAINS(out, "with status " + status + ".\n");
}

TEST(a_chatty_referee_is_within_the_limit) {
  CHECK_CONTAINS(
      run(R"(check moves.txt sh -c 'yes "Red won" | head -n 30000; faulty_referee edges-swapped')")
          .out,
      "edges-swapped differs");
}

TEST(processor_time_is_limited) {
  // The referee shows its limits, and then takes the signal without waiting for it.
  const auto [status, out, err] =
      run("check moves.txt sh -c 'ulimit -S -t; ulimit -H -t; kill -XCPU $$'");
  CHECK_EQUAL(status, 1);
  CHECK_CONTAINS(out, "limit of 20 seconds");
  CHECK_CONTAINS(out, "\n  20\n  25\n");
}

// Two ways to go over a limit. The second takes the signal without waiting for it.
const std::string flood = "yes \"Your move:\"";
const std::string spin = "echo Thinking; kill -XCPU $$";

// The referee runs `fault` in one game, such as "faults/rows-wrap", and is right in all the others.
std::string report_on(const std::string& fault, const std::string& game) {
  const std::string is_that_game = R"sh([ "$(cat moves.txt)" = "$(cat "$0")" ])sh";
  return report("sh -c 'if " + is_that_game + "; then " + fault + "; else hex; fi' \"$DATA\"/" +
                game + ".txt");
}

TEST(a_flood_in_a_plain_game_is_reported_with_the_game_and_no_rule) {
  CHECK_CONTAINS(report_on(flood, "plain"),
                 "In the game plain, your referee went over the limit of 1000000 bytes of output.\n"
                 "The script then closed that output, which can cause a status other than 0.\n" +
                     right_answer("plain") + look_for_a_loop + trace_finds + other_leads +
                     shown_once + lost_output + "Your referee printed:\n  Your move:\n");
}

TEST(a_referee_that_spins_is_run_once_and_is_shown_the_game_that_it_was_given) {
  const auto [status, out, err] = run(R"(
      check moves.txt sh -c 'hex >>answers; kill -XCPU $$'; cat answers >&2)");
  const std::string answers = err.substr(err.find("Blue joins"));
  CHECK_CONTAINS(answers, "Blue wins after 41 moves.\n");
  CHECK(lacks(answers, "Red wins"));
  CHECK_CONTAINS(out, "20 seconds of processor time.\nThis is what hex prints for it:\n" +
                          indented(answers) + look_for_a_loop + trace_finds + other_leads);
}

TEST(over_either_limit_a_later_game_is_reported_with_its_rule_and_every_lead) {
  // A verdict decided the game before this one, and must not take away the other leads.
  const std::string rule =
      "The game tests that the cells are numbered from 1 to 121.\n"
      "A crash or another fault can lose this game too.\n";
  const std::string game = "faults/counted-from-0";
  const std::string rest =
      rule + right_answer(game) + look_for_a_loop + trace_finds + other_leads + shown_once;
  CHECK_CONTAINS(report_on(flood, game), "which can cause a status other than 0.\n" + rest);
  CHECK_CONTAINS(report_on(spin, game), "seconds of processor time.\n" + rest);
}

TEST(a_rule_that_names_the_slip_is_given_with_no_trace) {
  const std::string advice_without_trace = look_for_a_loop + shown_once;
  for (const auto& [game, rule] : {
           std::pair{"faults/plays-after-win", "the first win ends the game"},
           {"faults/taken-overwritten", "a move on a taken cell joins nothing"},
           {"faults/taken-recolored", "a stone keeps its color when its cell is played again"},
       }) {
    const std::string out = report_on(flood, game);
    CHECK_CONTAINS(out, std::string("The game tests that ") + rule + ".\n");
    CHECK_CONTAINS(out, right_answer(game) + advice_without_trace);
  }
}

TEST(a_line_between_two_floods_is_shown_over_either_limit) {
  const std::string prompts = "yes \"Your move:\nRed to play.\" | head -n 400; ";
  const std::string lines = prompts + "echo Red wins; " + prompts;
  for (const std::string& fault : {flood, spin}) {
    const std::string shown = shown_output(report_on(lines + fault, "plain"));
    const std::string start = "  Your move:\n  Red to play.\n  Red wins\n";
    CHECK_EQUAL(shown.substr(0, start.size()), start);
    CHECK(lacks(shown.substr(start.size()), "Your move:"));
  }
}

TEST(the_output_is_shown_as_it_is_if_its_repeated_lines_cannot_be_dropped) {
  // This awk fails on the program that drops them, and leaves all others to the real awk.
  const auto [status, out, err] =
      run(with_stand_in("awk", "case $1 in '!($0 in seen)'*) exit 2 ;; esac") +
          "check moves.txt sh -c 'echo Again; echo Again; kill -XCPU $$'");
  CHECK_EQUAL(status, 1);
  CHECK_CONTAINS(out, "limit of 20 seconds");
  CHECK_CONTAINS(shown_output(out), "  Again\n  Again\n");
  CHECK(lacks(out, shown_once));
}

TEST(the_report_on_a_guess_keeps_repeated_lines_even_over_a_limit) {
  const std::string out =
      report("sh -c 'hex | grep wins || { echo Blue wins after 3 moves; " + flood + "; }'");
  CHECK_CONTAINS(out, "game unfinished-3 differs");
  CHECK_CONTAINS(shown_output(out), "  Your move:\n  Your move:\n");
  CHECK(lacks(out, shown_once));
}

}  // namespace
