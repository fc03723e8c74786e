// Lets each thread take the next job until none is left.

#include "parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace mazehex {

// std::async would be shorter, but in libc++ it hangs when a thread cannot be started.
void run_in_parallel(int count, std::optional<int> threads, const std::function<void(int)>& job) {
  std::atomic<int> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      for (int i = next++; i < count && !failed; i = next++) job(i);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };

  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  std::vector<std::thread> helpers;
  try {
    for (int i = 1; i < std::min(count, threads.value_or(cores)); ++i) helpers.emplace_back(work);
  } catch (const std::exception&) {
    // No more threads can be started, so those that run do all the work.
  }
  work();
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace mazehex
