// Draws a Hex board as text, with or without ANSI colors.

#include "mazehex/hex_drawing.hpp"

#include <ostream>

namespace mazehex {
namespace {

enum class Ink { normal, highlighted };

std::string paint(const std::string& text, Player player, Color color, Ink ink = Ink::normal) {
  if (color == Color::off) return text;
  const std::string hue = player == Player::blue ? "4m" : "1m";
  // White on the player's color reads on light and dark terminals alike.
  return (ink == Ink::normal ? "\x1B[1;3" : "\x1B[1;97;4") + hue + text + "\x1B[0m";
}

}  // namespace

void draw_board(std::ostream& out, const HexBoard& board, Color color, FreeCells free_cells) {
  const int size = board.size();
  const bool numbered = free_cells == FreeCells::numbers;
  const bool edged = color == Color::on;
  const std::size_t digits = std::to_string(board.cell_count()).size();
  // A cell and the space after it are two half steps wide, and each row starts one further right.
  const std::size_t half_step = numbered ? digits / 2 + 1 : 1;
  const std::size_t width = 2 * half_step - 1;
  const std::size_t label_width = numbered ? 0 : digits + 1;

  const auto spaces = [](std::size_t count) { return std::string(count, ' '); };
  const bool stones_among_numbers = numbered && !board.winner();  // plain ones are hard to spot
  std::vector<Ink> inks(board.cell_count() + 1,
                        stones_among_numbers ? Ink::highlighted : Ink::normal);
  for (const int cell : board.winning_chain()) inks[cell] = Ink::highlighted;
  const auto cell_text = [&](int cell) {
    const auto owner = board.owner(cell);
    std::string text = numbered ? std::to_string(cell) : ".";
    if (owner) text = name(*owner).front();
    const std::size_t padding = width - text.size();
    text = spaces(padding - padding / 2) + text + spaces(padding / 2);
    return owner ? paint(text, *owner, color, inks[cell]) : text;
  };
  const std::string red_edge =
      paint(std::string(2 * half_step * size + 1, '-'), Player::red, color);
  const std::string blue_edge = paint("\\", Player::blue, color);

  out.width(0);  // cancels any std::setw of the caller's, which would pad the first word
  out << paint("Blue", Player::blue, color) << " joins left to right, "
      << paint("Red", Player::red, color) << " joins top to bottom.\n";
  if (edged) out << spaces(label_width) << red_edge << '\n';
  for (int row = 0; row < size; ++row) {
    const int first = row * size + 1;
    std::string label = std::to_string(first);
    label.resize(label_width, ' ');
    std::string line = spaces(row * half_step) + label + (edged ? blue_edge + ' ' : "");
    for (int cell = first; cell < first + size; ++cell) line += cell_text(cell) + ' ';
    if (edged) line += blue_edge;
    out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
  }
  if (edged) out << spaces(label_width + (size - 1) * half_step + 2) << red_edge << '\n';
}

void print_result(std::ostream& out, const HexBoard& board, Color color) {
  draw_board(out, board, color, FreeCells::dots);
  const auto winner = board.winner();
  if (winner) {
    out << "Winning chain:";
    for (const int cell : board.winning_chain()) out << ' ' << std::to_string(cell);
    out << '\n';
  }
  out << (winner ? name(*winner) + " wins" : "No winner") << " after "
      << std::to_string(board.move_count()) << (board.move_count() == 1 ? " move.\n" : " moves.\n");
}

}  // namespace mazehex
