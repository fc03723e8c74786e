// Shares numbered jobs among threads.

#pragma once

#include <functional>
#include <optional>

namespace mazehex {

/// Calls job(0) .. job(count-1), shared among up to `threads` threads (by default, one a core), of
/// which the caller's is one. If a job throws, this throws the same, once every thread has stopped.
void run_in_parallel(int count, std::optional<int> threads, const std::function<void(int)>& job);

}  // namespace mazehex
