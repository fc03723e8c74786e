cmake_minimum_required(VERSION 3.21)

# The version lives in a header, so that a build without CMake has it too.
file(READ src/cli/version.hpp version_header)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/cli/version.hpp)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_header}")
project(mazehex VERSION ${version} LANGUAGES CXX)

# A unity build compiles several source files as one, so private names such as `npos` would clash.
# This turns it off for this project's targets only. A parent project keeps its own setting.
set(CMAKE_UNITY_BUILD OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
  elseif(CMAKE_GENERATOR STREQUAL "Ninja Multi-Config" AND "Release" IN_LIST CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_DEFAULT_BUILD_TYPE Release CACHE STRING "What is built without --config")
  endif()
  # A generator expression keeps a multi-config generator from adding a folder such as Release/.
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
  if(MINGW)
    add_link_options(-static)  # so that the programs run without the compiler's DLLs
  endif()
  set(CMAKE_CXX_STANDARD 17)
  set(CMAKE_CXX_EXTENSIONS OFF)
  option(MAZEHEX_WERROR "Treat warnings as errors" OFF)
  if(NOT MSVC)
    # Items and squares are ints, and they index vectors.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        $<$<BOOL:${MAZEHEX_WERROR}>:-Werror>)
  endif()
endif()

add_library(mazehex STATIC
  src/core/hex_board.cpp
  src/core/maze.cpp
  src/core/maze_generator.cpp
  src/reading/hex_reading.cpp
  src/reading/maze_reading.cpp
  src/reading/move_title.cpp
  src/reading/quote.cpp
  src/reading/text_reader.cpp
  src/tools/hex_drawing.cpp
  src/tools/maze_analysis.cpp
  src/tools/maze_drawing.cpp
  src/tools/winning_chain.cpp
  src/walls/parallel.cpp
  src/walls/rounds.cpp
  src/walls/tile_grid.cpp
  src/walls/wall_order.cpp
  src/walls/walls.cpp)
add_library(mazehex::mazehex ALIAS mazehex)
target_include_directories(mazehex PUBLIC include)
set_target_properties(mazehex PROPERTIES POSITION_INDEPENDENT_CODE ON)  # for shared libraries
target_compile_features(mazehex PUBLIC cxx_std_17)
find_package(Threads REQUIRED)
target_link_libraries(mazehex PRIVATE Threads::Threads)

# A project that fetches this one gets the library alone.
if(NOT PROJECT_IS_TOP_LEVEL)
  # The headers index vectors with ints, and a parent project's strict warnings would fire on that.
  # So the parent gets them as system headers, in which a compiler gives no warnings.
  target_include_directories(mazehex SYSTEM INTERFACE include)
  return()
endif()

add_library(cli STATIC
  src/cli/arguments.cpp
  src/cli/hex_options.cpp
  src/cli/hex_play.cpp
  src/cli/input.cpp
  src/cli/maze_options.cpp
  src/cli/maze_tools.cpp
  src/cli/program.cpp
  src/cli/progress_line.cpp
  src/cli/system.cpp)
target_link_libraries(cli PUBLIC mazehex)

add_executable(maze src/maze_main.cpp)
target_link_libraries(maze PRIVATE cli)

add_executable(hex src/hex_main.cpp)
target_link_libraries(hex PRIVATE cli)

install(TARGETS maze hex)
include(CPack)

enable_testing()
add_subdirectory(tests)
