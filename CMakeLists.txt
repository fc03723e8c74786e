cmake_minimum_required(VERSION 3.21)
project(mazehex VERSION 1.0.0 LANGUAGES CXX)

add_library(mazehex INTERFACE)
add_library(mazehex::mazehex ALIAS mazehex)
target_include_directories(mazehex INTERFACE include)
target_compile_features(mazehex INTERFACE cxx_std_17)

enable_testing()
add_subdirectory(tests)
