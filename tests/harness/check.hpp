// The macros that define tests and check their results.

#pragma once

#include <sstream>
#include <string>

/// Defines a test. A program's tests run in the order they are written, and each stops at its first
/// failed check. Unlike assert(), the checks stay when NDEBUG is defined.
#define TEST(name)                                         \
  void name();                                             \
  const bool name##_is_added = check::add(#name, &(name)); \
  void name()

#define CHECK(condition) check::that(static_cast<bool>(condition), #condition, {__FILE__, __LINE__})
#define CHECK_EQUAL(got, wanted) check::equal((got), (wanted), #got, {__FILE__, __LINE__})
#define CHECK_CONTAINS(text, part) check::contains((text), (part), {__FILE__, __LINE__})

/// Checks that the expression throws that type of exception, with `part` in its message.
#define CHECK_THROWS(Exception, expression, part) \
  CHECK_CONTAINS(check::message_of<Exception>([&] { static_cast<void>(expression); }), part)

namespace check {

struct Place {
  const char* file;
  int line;
};

bool add(const char* name, void (*test)());
[[noreturn]] void fail(const std::string& what, Place place);

/// Ends a test that cannot run here. Its program then shows as skipped in ctest, unless one failed.
[[noreturn]] void skip(const std::string& what_it_needs);

void contains(const std::string& text, const std::string& part, Place place);

inline void that(bool holds, const char* condition, Place place) {
  if (!holds) fail(condition, place);
}

template <typename Value>
std::string printed(const Value& value) {
  std::ostringstream out;
  out << value;
  return out.str();
}

template <typename Got, typename Wanted>
void equal(const Got& got, const Wanted& wanted, const char* expression, Place place) {
  if (got == wanted) return;
  fail(expression + ("\nis:\n" + printed(got)) + "\nbut should be:\n" + printed(wanted), place);
}

template <typename Exception, typename Action>
std::string message_of(const Action& action) {
  try {
    action();
  } catch (const Exception& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

}  // namespace check
