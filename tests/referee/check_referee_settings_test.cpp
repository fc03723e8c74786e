// Tests that the options which a student exports for bash and grep do not change check-referee.

#include "check_referee.hpp"
#include "harness/check.hpp"

namespace {

using namespace check_referee;

// Checks that a pass and a report stay the same when the script gets the variables `settings`.
void check_changes_nothing(const std::string& setup, const std::string& settings) {
  // Both referees are wrappers, in which the settings would show too. sed drops the one line of a
  // pass that has the path of the test's own folder.
  const std::string commands = setup + R"(
      { check moves.txt sh -c 'hex >answer; grep wins answer'; echo status $?; } | sed /scratch-/d
      check moves.txt sh -c 'echo "back\\\\slash"; faulty_referee guesses-red'; echo status $?)";
  const std::string usual = run_few_games(commands).out;
  CHECK_CONTAINS(usual, "passed all 11 games");
  CHECK_CONTAINS(usual, "unfinished-3 differs");
  CHECK_EQUAL(run_few_games("SETTINGS='" + settings + "'\n" + commands).out, usual);
}

TEST(the_options_for_grep_change_nothing) {
  // This grep obeys GREP_OPTIONS, as Apple's does. The test uses -v, since BusyBox has no color.
  const std::string grep =
      with_stand_in("grep", R"(set -- $GREP_OPTIONS "$@"; unset GREP_OPTIONS)");
  check_changes_nothing(grep, "GREP_OPTIONS=-v");
}

TEST(the_options_for_bash_change_nothing) {
  for (const char* settings :
       {"SHELLOPTS=noclobber", "SHELLOPTS=errexit",
        "SHELLOPTS=allexport:keyword:noglob:nounset:pipefail:xtrace", "BASHOPTS=xpg_echo"}) {
    check_changes_nothing(with_bash_as_sh(), settings);
  }
}

TEST(ctrl_c_ends_the_check_even_with_job_control) {
  // With the option monitor, the referee would have a process group of its own, and Ctrl-C would
  // reach that group alone. So the referee signals its own group.
  stop_ignoring_signals();
  const std::string commands = with_bash_as_sh() + R"(SETTINGS=SHELLOPTS=monitor
      trap : INT; check moves.txt sh -c 'kill -INT 0'; echo status $?)";
  CHECK_CONTAINS(shell::run_on_terminal(as_a_student(commands)).out, "status 130\n");
}

TEST(the_commands_of_a_test_get_none_of_these_settings) {
  // ctest sets all three for this program.
  CHECK_EQUAL(shell::run("printenv SHELLOPTS; printenv BASHOPTS; printenv GREP_OPTIONS").out, "");
}

}  // namespace
