// Tests that check-referee always gives the student's file back.

#include "check_referee.hpp"
#include "harness/check.hpp"

namespace {

using check_referee::run;
using check_referee::stop_ignoring_signals;

TEST(the_folder_is_left_as_it_was_however_the_run_ends) {
  stop_ignoring_signals();
  for (const std::string setup :
       {"echo mine >'my moves'; chmod 400 my*", ": >'my moves'",
        "echo mine >real; ln -s real 'my moves'", "ln -s nowhere 'my moves'", ":"}) {
    for (const auto& [referee, ending] : {
             std::pair{"faulty_referee edges-swapped <my\\ moves", "edges-swapped differs"},
             {"faulty_referee edges-swapped; exit 7", "edges-swapped differs"},
             {"rm my\\ moves", "status 1\n"},
             {"rm my\\ moves; ln -s .. my\\ moves", "status 1\n"},
             {"kill -HUP $SCRIPT", "status 130\n"},
             {"kill -INT $SCRIPT", "status 130\n"},
             {"kill -PIPE $SCRIPT", "status 130\n"},
             {"kill -QUIT $SCRIPT", "status 130\n"},
             {"kill -TERM $SCRIPT", "status 130\n"},
         }) {
      const std::string out =
          run(setup +
              "; folder() { ls -Ail; cat ./*; }; folder >../before; check my\\ moves sh -c '" +
              referee + "'; echo status $?; folder | cmp - ../before && echo unchanged")
              .out;
      CHECK_CONTAINS(out, ending);
      CHECK_CONTAINS(out, "\nunchanged\n");
    }
  }
}

TEST(after_a_signal_the_file_is_put_back_only_when_the_referee_has_ended) {
  // The referee signals every process of the terminal, as Ctrl-C does, and is slow to tidy up.
  // A wrapper around it ends at once.
  stop_ignoring_signals();
  for (const std::string signal : {"HUP", "INT", "QUIT", "TERM"}) {
    const std::string setup = "signal=" + signal + R"(
        trap : $signal; ulimit -c 0; echo mine >moves.txt
        echo "trap 'sleep 0.3; rm moves.txt; touch ended' $signal; kill -$signal 0" >slow
        )";
    for (const char* referee : {"sh slow", "sh -c 'cat | sh slow'"}) {
      const std::string commands =
          setup + "check moves.txt " + referee + "; echo status $?; ls -A | cat - moves.txt";
      CHECK_CONTAINS(shell::run_on_terminal(check_referee::as_a_student(commands)).out,
                     "status 130\nended\nmoves.txt\nslow\nmine\n");
    }
  }
}

TEST(the_referee_starts_only_when_the_script_is_ready_for_a_signal) {
  // On a busy machine, any process can fall behind. To imitate that, an alias delays each trap that
  // ignores signals. The referee sends its signal at once, and its wrapper does not wait for it.
  stop_ignoring_signals();
  const std::string commands = R"(
      cat - "$DATA"/../tests/check-referee >'../a project/tests/check-referee' <<'END'
      slow_trap() { [ -n "$1" ] || sleep 0.3; trap "$@"; }
      alias trap=slow_trap
END
      trap : TERM; echo mine >moves.txt
      echo "trap 'sleep 1; rm moves.txt; touch ended' TERM; kill -TERM 0" >slow
      check moves.txt sh -c 'cat | sh slow'; echo status $?; ls -A | cat - moves.txt)";
  CHECK_CONTAINS(shell::run_on_terminal(check_referee::as_a_student(commands)).out,
                 "status 130\nended\nmoves.txt\nslow\nmine\n");
}

TEST(after_a_flood_the_file_is_put_back_only_when_the_referee_has_ended) {
  // The script stops reading at the limit, but the referee goes on. It may signal the script too.
  stop_ignoring_signals();
  for (const auto& [step, status] : {std::pair{":", "1"}, {"kill -TERM $SCRIPT", "130"}}) {
    const std::string referee = std::string("yes | head -c 9000000; sleep 0.3; ") + step +
                                "; sleep 0.3; rm moves.txt; touch ended";
    CHECK_CONTAINS(run("echo mine >moves.txt; check moves.txt sh -c '" + referee +
                       "'; echo status $?; ls -A | cat - moves.txt")
                       .out,
                   std::string("status ") + status + "\nended\nmoves.txt\nmine\n");
  }
}

TEST(a_file_that_cannot_be_set_aside_is_left_alone) {
  const auto [status, out, err] = run(check_referee::with_stand_in("mv", "exit 1") + R"(
      echo mine >moves.txt; check moves.txt touch played
      echo status $?; ls -A; cat moves.txt)");
  CHECK_EQUAL(out, "status 2\nmoves.txt\nmine\n");
  CHECK_EQUAL(err, "check-referee: cannot move \"moves.txt\"\n");
}

TEST(a_file_that_cannot_be_put_back_is_told_with_its_place) {
  const auto [status, out, err] = run(R"(echo mine >moves.txt
      check moves.txt sh -c 'rm moves.txt; mkdir moves.txt'
      echo status $?; ls -A moves.txt; cat check-referee.saved/your-moves.txt)");
  CHECK_EQUAL(out, "status 2\nmine\n");
  CHECK_CONTAINS(
      err, R"(cannot put "moves.txt" back. It waits as "./check-referee.saved/your-moves.txt")");
}

TEST(a_file_that_cannot_be_put_back_after_a_signal_gives_2) {
  // The signal comes while the script reads the referee's output.
  stop_ignoring_signals();
  const auto [status, out, err] =
      run(check_referee::with_stand_in("awk", "[ ! -d moves.txt ] || kill -TERM $SCRIPT") + R"(
      echo mine >moves.txt; check moves.txt sh -c 'rm moves.txt; mkdir moves.txt')");
  CHECK_EQUAL(status, 2);
  CHECK_CONTAINS(err, R"(cannot put "moves.txt" back. It waits as)");
}

TEST(a_file_that_the_referee_deletes_while_it_waits_is_told) {
  for (const std::string victim : {"check-referee.saved", "check-referee.saved/your-moves.txt"}) {
    const auto [status, out, err] = run("echo mine >moves.txt; check moves.txt rm -rf " + victim);
    CHECK_EQUAL(status, 2);
    CHECK_CONTAINS(err, R"(cannot put "moves.txt" back. It is gone from "./check-referee.saved/)");
  }
}

TEST(a_file_that_is_already_back_is_not_deleted) {
  // The referee leaves the folder as it would be if the script had given the file back once before.
  stop_ignoring_signals();
  const auto [status, out, err] = run(R"(echo mine >moves.txt
      check moves.txt sh -c 'mv check-referee.saved/your-moves.txt moves.txt; kill -TERM $SCRIPT'
      cat moves.txt)");
  CHECK_EQUAL(out, "mine\n");
}

TEST(an_exported_ppid_does_not_keep_the_file_from_coming_back) {
  // The script uses PPID to know its own process, and ksh93 takes that variable from its caller.
  const auto [status, out, err] = run(R"(echo mine >moves.txt; SETTINGS=PPID=1
      check moves.txt true >../report; ls -A; cat moves.txt)");
  CHECK_EQUAL(out, "moves.txt\nmine\n");
}

TEST(no_game_is_written_through_a_link_that_the_referee_leaves) {
  for (const std::string link : {"ln -sf", "ln -f"}) {
    CHECK_EQUAL(run("echo mine >moves.txt; echo other >other; check moves.txt " + link +
                    " other moves.txt >report; cat moves.txt other")
                    .out,
                "mine\nother\n");
  }
}

TEST(a_second_run_in_the_folder_is_refused) {
  // The first run's referee starts the second.
  for (const std::string file : {"moves.txt", "moves2.txt"}) {
    const std::string out =
        run("echo mine >moves.txt; check moves.txt sh -c '../a*/tests/check-referee " + file +
            " true'; ls -A; cat moves.txt")
            .out;
    CHECK_CONTAINS(out, "status 2.");
    CHECK_CONTAINS(out, "another run");
    CHECK_CONTAINS(out, "'\nmoves.txt\nmine\n");
  }
}

TEST(after_a_run_was_killed_the_next_says_where_the_file_waits) {
  const auto [status, out, err] = run(R"(echo mine >moves.txt
      check moves.txt sh -c 'kill -KILL $SCRIPT'
      echo newer >moves.txt
      check moves.txt true
      echo status $?; cat moves.txt check-referee.saved/your-moves.txt)");
  CHECK_EQUAL(out, "status 2\nnewer\nmine\n");
  CHECK_CONTAINS(err, R"(waits as "./check-referee.saved/your-moves.txt")");
}

}  // namespace
