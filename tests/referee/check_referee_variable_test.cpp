// Tests that check-referee keeps its own variables apart from those that its caller exported.

#include "check_referee.hpp"
#include "harness/check.hpp"

namespace {

using namespace check_referee;

// Exports every word of the script that can be a variable, so that a new variable is tested too.
// The words that are left out mean something to the shell or its tools.
const std::string export_every_word = R"sh(
    tr -cs 'A-Za-z0-9_' '\n' <'../a project/tests/check-referee' | grep '^_*[A-Za-z]' |
      grep -vxE 'PATH|IFS|PPID|LC_ALL|SHELLOPTS|BASHOPTS|GREP_OPTIONS' |
      sed 's/.*/&=callers-&/' | sort -u >../exported
    grep -qx hex=callers-hex ../exported && export $(cat ../exported) || exit
    )sh";

// Checks that the referee gets each of those variables, whatever step the script is at. The referee
// is sound, but only while its variables are right.
void check_gets_every_word(const std::string& setup) {
  const auto [status, out, err] = run_few_games(export_every_word + setup + R"(
      check moves.txt sh -c 'env | grep callers- | sort | diff ../exported - && hex')");
  CHECK_CONTAINS(out, "passed all");
  CHECK_EQUAL(status, 0);
}

TEST(the_referee_gets_each_variable_as_it_was_exported) { check_gets_every_word(""); }

TEST(each_variable_outlasts_the_restart_that_drops_the_settings) {
  check_gets_every_word("SETTINGS=GREP_OPTIONS=-v");
}

TEST(a_wrapper_runs_the_referee_that_its_variable_names) {
  CHECK_CONTAINS(run("export hex='faulty_referee rows-wrap'; check moves.txt sh -c '$hex'").out,
                 "game rows-wrap differs");
  CHECK_CONTAINS(run_few_games(R"sh(mkdir alice; cp "$(command -v hex)" alice; export name=alice
      check moves.txt sh -c '$name/hex')sh")
                     .out,
                 "passed all");
}

TEST(the_referee_gets_no_variable_that_was_not_exported) {
  // A shell adds variables of its own, so the referee is first run by a script that does no more.
  // That script has an echo too, since ksh93 adds a variable at its first echo.
  const auto [status, out, err] = run(R"(export hex=callers SCRIPT=
      echo 'env | sed "s/=.*//" | sort >"$1"' >referee
      echo 'echo >/dev/null; (exec sh referee ../wanted)' >bare-script
      sh bare-script; check moves.txt sh referee ../seen >report
      diff ../wanted ../seen && grep -x hex ../seen)");
  CHECK_EQUAL(out, "hex\n");
}

TEST(any_value_reaches_the_referee_whole) {
  for (const std::string value : {"", " two  words ", "'\"; exit 9; \"'", "$(exit) `exit` $HOME \\",
                                  "*", "\nfirst\nexport game=second\n\n", "\x01\x7F caf\xE9"}) {
    // The dot keeps the shell from dropping the newlines at the end of the value.
    const std::string commands = R"(game=$(cat; echo .); export game="${game%.}"
        check moves.txt sh -c 'printenv game >../seen' >report; cat ../seen)";
    CHECK_EQUAL(shell::run(as_a_student(commands), value).out, value + '\n');
  }
}

TEST(no_value_is_put_on_a_command_line_or_in_a_working_file) {
  const std::string log_arguments = R"(echo "$@" >>../log)";
  const auto [status, out, err] =
      run(with_stand_in("awk", log_arguments) + with_stand_in("env", log_arguments) + R"(
      export token=secret; SETTINGS=GREP_OPTIONS=-v
      check moves.txt sh -c 'cat check-referee.saved/* >>../log; printenv token >../seen' >report
      cat ../seen; cat ../log >&2)");
  CHECK_EQUAL(out, "secret\n");
  CHECK_CONTAINS(err, "BEGIN");
  CHECK(lacks(err, "secret"));
}

TEST(a_name_that_a_shell_cannot_use_does_not_stop_the_script) {
  const auto [status, out, err] = run_few_games(R"(
      env a.b=1 a-b=2 2a=3 'a b=4' 'a;exit=5' 'a
      b=6' hex=callers sh ../a*/tests/check-referee moves.txt sh -c '[ $hex = callers ] && hex')");
  CHECK_CONTAINS(out, "passed all");
  CHECK_EQUAL(status, 0);
}

}  // namespace
