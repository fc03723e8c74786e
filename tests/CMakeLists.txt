set(folder ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${folder}>)
set(skipped_status 77)
set(has_posix_shell false)
if(UNIX)
  set(has_posix_shell true)
endif()
configure_file(harness/config.hpp.in config.hpp @ONLY)

add_library(check STATIC harness/check.cpp harness/shell.cpp)
target_include_directories(check PUBLIC . ${folder} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(check PUBLIC mazehex::mazehex)

foreach(name IN ITEMS
    lesson
    disjoint_set_test
    hex_board_test
    hex_reading_test
    move_table_test
    move_title_test
    check_referee_test
    check_referee_ending_test
    check_referee_games_test
    check_referee_limit_test
    check_referee_quote_test
    check_referee_repeat_test
    check_referee_report_test
    check_referee_safety_test
    check_referee_settings_test
    check_referee_step_test
    check_referee_unfinished_test
    check_referee_variable_test
    check_referee_verdict_test
    hex_cli_test
    caller_test
    maze_test
    maze_reading_test
    exact_maze_test
    failed_read_test
    maze_generator_test
    tiling_test
    maze_analysis_test
    maze_drawing_test
    maze_cli_test
    progress_test
    terminal_test
    limits_test)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE check)
  # In this form of add_test, ctest needs no -C with a multi-config generator.
  add_test(${name} ${CMAKE_CROSSCOMPILING_EMULATOR} ${folder}/${name}${CMAKE_EXECUTABLE_SUFFIX})
  # The time limit is only there to end a hang, so it leaves ample room for a busy machine.
  set_tests_properties(${name} PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE ${skipped_status})
endforeach()
# One of its tests checks that the harness keeps such settings away from a test's commands.
set_tests_properties(check_referee_settings_test PROPERTIES
  ENVIRONMENT "SHELLOPTS=errexit;BASHOPTS=xpg_echo;GREP_OPTIONS=--color=always")
target_link_libraries(failed_read_test PRIVATE cli)
target_sources(hex_board_test PRIVATE harness/count_allocations.cpp)
target_sources(tiling_test PRIVATE harness/count_allocations.cpp)

add_executable(faulty_referee oracles/faulty_referee.cpp)

add_executable(benchmark EXCLUDE_FROM_ALL benchmark/benchmark.cpp)
target_include_directories(benchmark PRIVATE .)
target_link_libraries(benchmark PRIVATE mazehex::mazehex)
