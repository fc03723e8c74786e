#include "check.hpp"

#include <iostream>
#include <vector>

namespace {

struct Test {
  const char* name;
  void (*run)();
};

// Not a std::exception, so that neither CHECK_THROWS nor the code under test can swallow it.
struct Failure {
  std::string what;
};

std::vector<Test>& tests() {
  static std::vector<Test> all;
  return all;
}

}  // namespace

bool check::add(const char* name, void (*test)()) {
  tests().push_back({name, test});
  return true;
}

void check::fail(const std::string& what, Place place) {
  throw Failure{place.file + (':' + std::to_string(place.line)) + ": " + what};
}

void check::contains(const std::string& text, const std::string& part, Place place) {
  if (text.find(part) == std::string::npos) fail(text + "\nshould contain:\n" + part, place);
}

int main() {
  std::size_t passed = 0;
  for (const Test& test : tests()) {
    try {
      test.run();
      std::cout << "ok   " << test.name << std::endl;
      ++passed;
    } catch (const Failure& failure) {
      std::cout << "FAIL " << test.name << '\n' << failure.what << std::endl;
    } catch (const std::exception& error) {
      std::cout << "FAIL " << test.name << "\nexception: " << error.what() << std::endl;
    }
  }
  return passed > 0 && passed == tests().size() ? 0 : 1;
}
