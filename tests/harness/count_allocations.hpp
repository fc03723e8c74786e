// Lets a test see whether something allocates.

#pragma once

#include <cstddef>

/// All that this program has asked of operator new so far.
std::size_t bytes_allocated();
