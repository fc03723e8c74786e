// The parts that several kinds of report from check-referee have in common.

#pragma once

#include <string>

#include "harness/check.hpp"
#include "harness/shell.hpp"

namespace check_referee {

constexpr const char* trace_finds =
    "If your referee played every move and saw no win, print find(x) for each cell of the\n"
    "winning chain. Where it changes, a union was missed or lost, or find is wrong. If it\n"
    "never changes, check the edges and your test for a win.\n";

constexpr const char* other_leads =
    "If your referee saw a win too early, check how the sets start, find, the edges, your test\n"
    "for a win, and whose turn it is. If it hung or crashed in find, check find, how the sets\n"
    "start, and a union of two items that are already in one set.\n";

constexpr const char* trace_unions =
    "Print both arguments of each union, before any find. Look for a pair that does not touch,\n"
    "or is not one player's. If there is none, check the edges, your test for a win, and whose\n"
    "turn it is.\n";

constexpr const char* lost_output =
    "A crash or a time limit can lose output that was not flushed.\n";

inline const std::string look_for_a_loop =
    "Look for a loop that never ends, as in find or at a taken cell. If your referee asked\n"
    "for a move after the last one, it refused a move, missed the win or did not stop at it.\n";

inline const std::string shown_once =
    "Below, each distinct line of the output is shown only once.\n";

/// The lines of a text, each indented as a report quotes it.
inline std::string indented(const std::string& text) {
  return shell::run("sed 's/^/  /'", text).out;
}

/// What a report should say of the right answer to a game, such as "faults/rows-wrap".
inline std::string right_answer(const std::string& game) {
  return "This is what hex prints for it:\n" + indented(shell::data(game + ".expected"));
}

/// What a report shows of the referee's output.
inline std::string shown_output(const std::string& report) {
  const std::string heading = "Your referee printed:\n";
  CHECK_CONTAINS(report, heading);
  const std::size_t start = report.find(heading) + heading.size();
  return report.substr(start, report.find("This command prints the moves") - start);
}

}  // namespace check_referee
