// hex < moves.txt: makes a HexBoard, plays the moves and prints the result.

#include <iostream>

#include "cli/hex_options.hpp"
#include "cli/hex_play.hpp"
#include "cli/input.hpp"
#include "mazehex/hex_board.hpp"
#include "mazehex/hex_drawing.hpp"

namespace {

using namespace mazehex;

cli::Status run(const cli::Arguments& arguments) {
  const cli::HexOptions options = cli::hex_options(arguments);
  if (cli::is_typed(options.file)) return cli::play_at_terminal(options);  // two people play

  HexBoard board(options.size);
  cli::Input moves(options.file);
  cli::Status status = cli::Status::success;
  const auto flag = [&](const TakenCell& taken) {
    cli::flag_taken_cell(taken, board);
    status = cli::Status::failure;
  };
  board.read_moves(moves.stream(), flag, cli::tell_note);
  print_result(std::cout, board, cli::color_for(cli::Stream::output, options.color));
  return status;
}

}  // namespace

int main(int argc, char** argv) { return cli::run_program(cli::hex_program(), run, argc, argv); }
