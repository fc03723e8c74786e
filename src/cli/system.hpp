// All that differs from one operating system to the next.

#pragma once

#include <cstdio>

namespace mazehex::cli {

bool is_terminal(std::FILE* stream);

}  // namespace mazehex::cli
