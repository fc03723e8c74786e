// Lets a test see whether something allocates.

#pragma once

/// The calls of operator new in this program, which must have one thread.
long allocations_so_far();
