// Tests `hex` as a user runs it.

#include "config.hpp"
#include "harness/check.hpp"
#include "harness/shell.hpp"

namespace {

TEST(the_sample_games_give_their_expected_output) {
  for (const std::string game : {"moves1", "moves2"}) {
    for (const char* command : {"hex < ", "hex ", "hex - < "}) {
      const auto [status, out, err] = shell::run(command + ("\"$DATA\"/" + game + ".txt"));
      CHECK_EQUAL(status, 0);
      CHECK_EQUAL(out, shell::data(game + ".expected"));
      CHECK_EQUAL(err, "");
    }
  }
}

TEST(a_taken_cell_is_an_error_but_the_result_is_printed) {
  const auto [status, out, err] = shell::run("hex < \"$DATA\"/taken.txt");
  CHECK_EQUAL(status, 1);
  CHECK_EQUAL(out, shell::data("taken.expected"));
  for (const char* words : {"hex: line 9: cell 62", "taken by Blue", "Red's turn"}) {
    CHECK_CONTAINS(err, words);
  }
}

TEST(every_taken_cell_is_flagged_and_the_status_is_still_1) {
  const auto [status, out, err] = shell::run("hex", "61\n61\n50\n50\n");
  CHECK_EQUAL(status, 1);
  CHECK_CONTAINS(out, "No winner after 2 moves.");
  CHECK_CONTAINS(err, "hex: line 2: cell 61");
  CHECK_CONTAINS(err, "hex: line 4: cell 50");
  CHECK_CONTAINS(err, "Blue's turn");
}

TEST(a_note_changes_neither_the_output_nor_the_status) {
  const auto [status, out, err] = shell::run("hex", "Blue,Red\n61,50\n");
  CHECK_EQUAL(status, 0);
  CHECK_EQUAL(out, shell::run("hex", "61 50").out);
  CHECK_CONTAINS(err, "hex: line 1: note: ");
}

TEST(a_file_name_appears_as_typed_but_for_its_control_characters) {
  for (const std::string& name :
       {std::string("caf\xC3\xA9.txt"), std::string("\xD0\x9A\xE2\x80\x9B"), std::string("caf\xE9"),
        std::string("\xF0\x9F\x98\x80"), std::string(200, 'x')}) {
    CHECK_REFUSED(shell::run("hex " + name), "cannot read \"" + name + "\": ");
  }
  CHECK_REFUSED(shell::run("hex '\t \x1B \x7F \x9B \xC2\x9B'"), R"("\x09 \x1B \x7F \x9B \x9B")");
}

TEST(moves_after_the_win_get_a_note) {
  const auto [status, out, err] = shell::run("hex --size=3", "7 1 5 2 3\n9 9 x");
  CHECK_EQUAL(status, 0);
  CHECK_EQUAL(out,
              "Blue joins left to right, Red joins top to bottom.\n"
              "1 R R B\n"
              " 4 . B .\n"
              "  7 B . .\n"
              "Winning chain: 7 5 3\n"
              "Blue wins after 5 moves.\n");
  CHECK_CONTAINS(err, "hex: line 2: note: ");
  CHECK_CONTAINS(err, "not played");
}

TEST(an_unfinished_game_has_no_winner) {
  const auto [status, out, err] = shell::run("hex", "61");
  CHECK_EQUAL(status, 0);
  CHECK_CONTAINS(out, " . .\nNo winner after 1 move.\n");
  CHECK_EQUAL(err, "");
}

TEST(bad_input_gets_its_cause_and_no_verdict) {
  for (const auto& [command, cause] : {
           std::pair{"echo 5 122 | hex", "hex: line 1: \"122\" is not a cell"},
           {"hex", "hex: there are no moves"},
           {"hex nothing.txt", "hex: cannot read \"nothing.txt\": No such file or directory"},
           {"hex .", "hex: cannot read \".\": it is a directory"},
           {"hex 0>write-only", "hex: cannot read standard input: Bad file descriptor"},
           {"hex < .", "hex: cannot read standard input: it is a directory"},
       }) {
    CHECK_REFUSED(shell::run(command), cause);
  }
}

TEST(a_file_in_doubt_gets_no_verdict_until_it_is_cured) {
  const std::string numbered = R"(cat -n "$DATA"/moves2.txt | )";
  CHECK_REFUSED(shell::run(numbered + "hex"), "hex: line 1: \"1\" starts a column that counts");
  CHECK_EQUAL(shell::run(numbered + "cut -f 2 | hex").out, shell::data("moves2.expected"));
  CHECK_REFUSED(shell::run("hex", "61,50\n62,\n63,52\n"), "hex: line 2: \"62\" is one move");
}

TEST(a_bad_command_line_is_named_and_gets_the_usage) {
  for (const auto& [arguments, cause] : {
           std::pair{"--size 0", "--size must be a whole number from 1 to 1000"},
           {"--size=1001", "--size must be"},
           {"--color=red", "--color must be auto, always or never"},
           {"--seed 1", "unknown option"},
           {"a b", "one argument too many"},
       }) {
    const auto [status, out, err] = shell::run(std::string("hex ") + arguments, "1");
    CHECK_EQUAL(status, 2);
    CHECK_EQUAL(out, "");
    CHECK_CONTAINS(err, cause);
    CHECK_CONTAINS(err, "\nusage: hex");
  }
}

TEST(help_and_version_go_to_standard_output) {
  CHECK_CONTAINS(shell::run("hex --help").out, "hex < moves1.txt");
  CHECK_CONTAINS(shell::run("hex --help").out, "non-empty");
  CHECK_EQUAL(shell::run("hex -h").out, shell::run("hex --help").out);
  CHECK_EQUAL(shell::run("hex --version").out, std::string("hex ") + config::version + '\n');
}

TEST(color_shows_the_edges_and_highlights_the_chain_alone) {
  // Blue's 1 touches the left edge, so it is in the winning set, but it is not in the chain.
  const std::string out = shell::run("hex --size 3 --color always", "1 2 7 4 5 9 3").out;
  CHECK_CONTAINS(out, "\x1B[1;31m-------\x1B[0m\n");
  CHECK_CONTAINS(
      out, "1 \x1B[1;34m\\\x1B[0m \x1B[1;34mB\x1B[0m \x1B[1;31mR\x1B[0m \x1B[1;97;44mB\x1B[0m ");
  CHECK_CONTAINS(out, "\nWinning chain: 7 5 3\nBlue wins after 7 moves.\n");
}

}  // namespace
