// What the command line of `hex` asks for.

#pragma once

#include <string>

#include "mazehex/hex_drawing.hpp"
#include "program.hpp"
#include "system.hpp"

namespace mazehex::cli {

enum class ColorChoice { automatic, always, never };

struct HexOptions {
  int size;
  ColorChoice color;
  std::string file;  // "-" is standard input
};

Program hex_program();

/// Throws a UsageError for a bad value.
HexOptions hex_options(const Arguments& arguments);

/// Whether what is written to this stream should be colored.
Color color_for(Stream stream, ColorChoice choice);

}  // namespace mazehex::cli
