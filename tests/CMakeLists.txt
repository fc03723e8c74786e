add_library(check STATIC check.cpp)
target_link_libraries(check PUBLIC mazehex::mazehex)

foreach(name IN ITEMS lesson disjoint_set_test)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE check)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
