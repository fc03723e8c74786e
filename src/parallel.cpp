#include "parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

namespace mazehex {

void run_in_parallel(int count, std::optional<int> threads, const std::function<void(int)>& job) {
  if (count == 1) return job(0);
  std::atomic<int> next = 0;
  const auto work = [&] {
    try {
      for (int i = next++; i < count; i = next++) job(i);
    } catch (...) {
      next = count;  // the others need not go on
      throw;
    }
  };

  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  std::vector<std::future<void>> helpers;  // each waits for its thread when it is destroyed
  try {
    for (int i = 1; i < std::min(count, threads.value_or(cores)); ++i) {
      helpers.push_back(std::async(std::launch::async, work));
    }
  } catch (const std::system_error&) {
    // No more threads can be started, so those that run do all the work.
  }
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace mazehex
