// Tests how the script check-referee is started, and how it judges referees with planted faults.

#include "check_referee.hpp"
#include "harness/check.hpp"

namespace {

using check_referee::lacks;
using check_referee::report;
using check_referee::run;
using check_referee::run_few_games;

TEST(each_game_is_bare_numbers_and_has_its_expected_output) {
  const shell::Result wrong = shell::run(
      "for game in \"$DATA\"/plain.txt \"$DATA\"/faults/*.txt; do grep -v '^[0-9][0-9]*$' "
      "\"$game\"; "
      "hex \"$game\" 2>/dev/null | cmp - \"${game%txt}expected\"; done");
  CHECK_EQUAL(wrong.out + wrong.err, "");
}

TEST(a_sound_referee_passes_with_the_habits_of_real_ones) {
  const auto [status, out, err] = run(
      "check moves.txt faulty_referee stops-at-taken,splits-on-newlines,other-game-first,no-count");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(out, "all 144 games");
  CHECK_CONTAINS(out, "games with a taken cell: taken-overwritten taken-recolored.");
  CHECK_CONTAINS(out, "because the assignment asks only for an error there.");
  CHECK_CONTAINS(out, "/a project/data/faults/plays-after-win.txt\n");
  CHECK_CONTAINS(out, "Blue wins after 21 moves");
  CHECK_CONTAINS(err, "134 of 144");
}

TEST(a_pass_tells_of_no_status_if_all_are_0) {
  const std::string out = run_few_games("check moves.txt sh -c 'hex; exit 0'").out;
  CHECK_CONTAINS(out, "passed all");
  CHECK(lacks(out, "Your referee ended"));
}

TEST(a_pass_tells_of_a_crash_after_every_verdict) {
  // Java and Python end with status 1 on an uncaught exception. Unfinished games are not counted.
  const auto [status, out, err] = run_few_games("check moves.txt sh -c 'hex; exit 1'");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(
      out,
      "other than 0 in 7 of the finished games. The first was the game plain, with status 1.\n");
}

TEST(a_pass_tells_of_crashes_on_taken_cells_with_the_status_of_the_first) {
  // hex ends with status 1 after a taken cell. The referee then crashes, with 5 the first time.
  const auto [status, out, err] = run_few_games(R"(check moves.txt sh -c '
      hex >answer && exec cat answer; [ -e crashed ] && exit 6; touch crashed; exit 5')");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(
      out,
      "in 2 of the finished games. The first was the game taken-overwritten, with status 5.\n");
}

TEST(a_fault_is_caught_by_the_game_that_is_named_for_it) {
  for (const auto& [fault, game] : {
           std::pair{"edges-swapped", "edges-swapped"},
           {"counted-from-0", "counted-from-0"},
           {"any-color-joins", "any-color-joins"},
           {"opponents-edges-win", "opponents-edges-win"},
           {"edge-leaks", "edge-leaks"},
           {"rows-wrap", "rows-wrap"},
           {"110-on-bottom", "row-11"},
           {"corners-join-one-edge", "row-1"},
           {"lacks-10,lacks+10", "no-diagonal"},
           {"lacks-10", "no-diagonal"},
           {"lacks+10", "no-diagonal"},
           {"lacks-10,lacks+10,has-12,has+12", "other-diagonal"},
           {"lacks-10,has-12", "no-diagonal"},
           {"lacks+10,has+12", "no-diagonal"},
           {"has-12,has+12", "both-diagonals"},
           {"has-12", "both-diagonals"},
           {"has+12", "both-diagonals"},
           {"corners-have-two", "corners-have-two"},
           {"taken-overwritten", "taken-overwritten"},
           {"taken-unites", "taken-overwritten"},
           {"taken-unites,passes-turn", "taken-overwritten"},
           {"taken-recolored", "taken-recolored"},
           {"taken-recolored,passes-turn", "taken-recolored"},
           {"draws-on-full-board", "full-board"},
       }) {
    const std::string out = report(std::string("faulty_referee ") + fault);
    CHECK_CONTAINS(out, std::string("game ") + game + " differs");
    CHECK_CONTAINS(out, "The game tests that ");
    CHECK(lacks(out, "left out") && lacks(out, "status"));
    CHECK_EQUAL(lacks(out, "hint"), game != std::string("corners-have-two"));
  }
}

TEST(a_fault_in_the_unions_is_caught) {
  for (const std::string fault : {"unites-two", "unites-three", "links-without-root"}) {
    CHECK_CONTAINS(report("faulty_referee " + fault), "and your referee names no winner");
  }
}

TEST(a_misspelt_trait_is_refused) {
  const auto [status, out, err] = shell::run("faulty_referee no-count,rows-warp", "1");
  CHECK_EQUAL(status, 3);
  CHECK_CONTAINS(err, "no trait rows-warp");
}

TEST(playing_after_the_win_shows_in_the_count) {
  const std::string game = " <\"$DATA\"/faults/plays-after-win.txt";
  CHECK_EQUAL(shell::run("faulty_referee splits-on-newlines" + game).out,
              "Blue wins after 21 moves.\n");
  CHECK_EQUAL(shell::run("faulty_referee plays-after-win" + game).out,
              "Blue wins after 24 moves.\n");
}

TEST(the_script_finds_its_project_through_links) {
  if (shell::run("readlink -f .").status != 0) check::skip("readlink -f");
  const auto [status, out, err] = run(R"(
      mkdir bin; ln -s '../../a project/tests/check-referee' bin/first; ln -s bin/first second
      ./second moves.txt faulty_referee edges-swapped)");
  CHECK_CONTAINS(out, "edges-swapped differs");
}

TEST(only_a_link_to_the_script_needs_readlink) {
  const std::string setup = R"(
      echo exit 1 >readlink; chmod +x readlink; PATH=$PWD:$PATH
      ln -s '../a project/tests' folder; ln -s folder/check-referee link
      )";
  const char* const arguments = " moves.txt faulty_referee edges-swapped";
  for (const char* script : {"check", "folder/check-referee", "cd folder; sh check-referee"}) {
    CHECK_CONTAINS(run(setup + script + arguments).out, "edges-swapped differs");
  }
  const auto [status, out, err] = run(setup + "./link" + arguments);
  CHECK_EQUAL(status, 2);
  CHECK_CONTAINS(err, R"(cannot follow the link "./link")");
}

TEST(the_projects_own_hex_comes_before_that_on_the_path) {
  const std::string hide_hex =
      "echo exit >hex; chmod +x hex; real=$(command -v hex); PATH=.:$PATH; ";
  const shell::Result without = run(hide_hex + "check moves.txt true");
  CHECK_EQUAL(without.status, 2);
  CHECK_CONTAINS(without.err, "build it");
  CHECK_EQUAL(
      run(hide_hex + "mkdir '../a project/build'; cp \"$real\" ../a*/build; check moves.txt true")
          .status,
      1);
}

TEST(help_goes_to_standard_output) {
  for (const std::string arguments : {"-h", "--help", "--help true"}) {
    const auto [status, out, err] = run("check " + arguments);
    CHECK_EQUAL(status, 0);
    CHECK_CONTAINS(out, "usage: check-referee FILE COMMAND...\n");
    CHECK_CONTAINS(out, "tests/check-referee.md");
    CHECK_EQUAL(err, "");
  }
}

TEST(help_after_the_file_is_for_the_referee) {
  CHECK_CONTAINS(report(R"(sh -c 'echo "Got $0"' --help)"), "printed:\n  Got --help\n");
}

TEST(a_bad_command_line_is_named_and_gets_the_usage) {
  for (const auto& [arguments, cause] : {
           std::pair{"", "a file and a command"},
           {"moves.txt", "a file and a command"},
           {"moves.txt ./nothing", "no command \"./nothing\""},
           {". true", "not an ordinary file"},
           {"nowhere/moves.txt true", "cannot write"},
       }) {
    const auto [status, out, err] = run(std::string("check ") + arguments);
    CHECK_EQUAL(status, 2);
    CHECK_CONTAINS(err, cause);
    CHECK_CONTAINS(err, "usage: check-referee");
  }
}

}  // namespace
