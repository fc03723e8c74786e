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

# Builds NAME.cpp into a test, for each NAME that is given.
function(add_test_programs)
  foreach(name IN LISTS ARGN)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE check)
    # In this form of add_test, ctest needs no -C with a multi-config generator.
    add_test(${name} ${CMAKE_CROSSCOMPILING_EMULATOR} ${folder}/${name}${CMAKE_EXECUTABLE_SUFFIX})
    # The time limit is only there to end a hang, so it leaves ample room for a busy machine.
    set_tests_properties(${name} PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE ${skipped_status})
  endforeach()
endfunction()

add_test_programs(
  lesson
  disjoint_set_test
  hex_board_test
  hex_reading_test
  move_table_test
  move_title_test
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
target_link_libraries(failed_read_test PRIVATE cli)
target_sources(hex_board_test PRIVATE harness/count_allocations.cpp)
target_sources(tiling_test PRIVATE harness/count_allocations.cpp)

add_subdirectory(referee)

add_executable(benchmark EXCLUDE_FROM_ALL benchmark/benchmark.cpp)
target_include_directories(benchmark PRIVATE .)
target_link_libraries(benchmark PRIVATE mazehex::mazehex)
