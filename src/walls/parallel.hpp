// Shares numbered jobs among threads.

#pragma once

#include <functional>
#include <optional>

namespace mazehex {

/// Calls job(0) .. job(count-1) on at most `threads` threads, counting the caller's own. The
/// default is one thread for each core. If a job throws, the exception is thrown again from here,
/// once every thread has stopped.
void run_in_parallel(int count, std::optional<int> threads, const std::function<void(int)>& job);

}  // namespace mazehex
