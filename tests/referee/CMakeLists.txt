# The tests of the script check-referee.

add_test_programs(
  check_referee_test
  check_referee_ending_test
  check_referee_games_test
  check_referee_limit_test
  check_referee_quote_test
  check_referee_repeat_test
  check_referee_report_test
  check_referee_safety_test
  check_referee_settings_test
  check_referee_signal_test
  check_referee_step_test
  check_referee_taken_test
  check_referee_unfinished_test
  check_referee_variable_test
  check_referee_verdict_test)
# One of its tests checks that the harness keeps such settings away from a test's commands.
set_tests_properties(check_referee_settings_test PROPERTIES
  ENVIRONMENT "SHELLOPTS=errexit;BASHOPTS=xpg_echo;GREP_OPTIONS=--color=always")

add_executable(faulty_referee faulty_referee.cpp)
