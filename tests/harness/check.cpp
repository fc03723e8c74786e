// The main of every test program.

#include "check.hpp"

#include <iostream>
#include <vector>

#include "config.hpp"

namespace {

struct Test {
  const char* name;
  void (*run)();
};

// Not std::exceptions, so that neither CHECK_THROWS nor the code under test can swallow them.
struct Failure {
  std::string what;
};
struct Skip {
  std::string need;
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

void check::skip(const std::string& what_it_needs) { throw Skip{what_it_needs}; }

void check::contains(const std::string& text, const std::string& part, Place place) {
  if (text.find(part) == std::string::npos) fail(text + "\nshould contain:\n" + part, place);
}

// Verdicts go to standard error, which leaves standard output to the lesson.
int main() {
  std::size_t passed = 0;
  std::size_t skipped = 0;
  for (const Test& test : tests()) {
    try {
      test.run();
      std::cerr << "ok   " << test.name << '\n';
      ++passed;
    } catch (const Skip& skip) {
      std::cerr << "skip " << test.name << ": it needs " << skip.need << '\n';
      ++skipped;
    } catch (const Failure& failure) {
      std::cerr << "FAIL " << test.name << '\n' << failure.what << '\n';
    } catch (const std::exception& error) {
      std::cerr << "FAIL " << test.name << "\nexception: " << error.what() << '\n';
    }
  }
  if (tests().empty() || passed + skipped < tests().size()) return 1;
  return skipped == 0 ? 0 : config::skipped_status;
}
