# Another project, which fetches the library and builds the README's example with it, as a program
# and as a shared library. CI runs it.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

# The library is built with its caller's flags, and many callers turn off run-time type information.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-fno-rtti has_no_rtti_flag)
if(has_no_rtti_flag)
  string(APPEND CMAKE_CXX_FLAGS " -fno-rtti")
endif()

# A unity build compiles several source files as one. The library must build all the same.
set(CMAKE_UNITY_BUILD ON)

include(FetchContent)
FetchContent_Declare(mazehex GIT_REPOSITORY ${URL} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(mazehex)

file(READ ../../README.md readme)
string(REGEX MATCH "#include[^`]*" example "${readme}")
file(WRITE ${PROJECT_BINARY_DIR}/example.cpp "${example}")
add_executable(consumer ${PROJECT_BINARY_DIR}/example.cpp)
target_link_libraries(consumer PRIVATE mazehex::mazehex)
add_library(shared SHARED ${PROJECT_BINARY_DIR}/example.cpp)
target_link_libraries(shared PRIVATE mazehex::mazehex)

# A caller's own warnings must not fire in any of the library's headers.
file(GLOB headers RELATIVE ${mazehex_SOURCE_DIR}/include ${mazehex_SOURCE_DIR}/include/mazehex/*.hpp)
if(NOT headers)
  message(FATAL_ERROR "no header was found in ${mazehex_SOURCE_DIR}/include/mazehex")
endif()
list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n" OUTPUT_VARIABLE include_lines)
file(WRITE ${PROJECT_BINARY_DIR}/every_header.cpp ${include_lines})
add_library(strict OBJECT ${PROJECT_BINARY_DIR}/every_header.cpp)
target_link_libraries(strict PRIVATE mazehex::mazehex)
target_compile_options(strict PRIVATE -Wconversion -Wsign-conversion -Werror)

get_target_property(is_unity_build consumer UNITY_BUILD)
if(NOT is_unity_build)
  message(FATAL_ERROR "mazehex turned off the unity build of its caller")
endif()

get_directory_property(targets DIRECTORY ${mazehex_SOURCE_DIR} BUILDSYSTEM_TARGETS)
get_directory_property(subdirectories DIRECTORY ${mazehex_SOURCE_DIR} SUBDIRECTORIES)
get_target_property(flags mazehex COMPILE_OPTIONS)
get_target_property(passed_flags mazehex INTERFACE_COMPILE_OPTIONS)
if(NOT targets STREQUAL "mazehex" OR subdirectories OR flags OR passed_flags OR CMAKE_BUILD_TYPE)
  message(FATAL_ERROR "mazehex brought more than its library")
endif()
