#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace swdb::server {

/// Threads that take jobs from named lanes in turn, so that a long lane holds up no other. A job
/// that keeps the processor for long counts as several turns.
class Workers {
 public:
  enum class Priority : std::uint8_t { normal, low, lowest };
  using Job = std::function<void()>;

  Workers(int threads, Priority priority);
  ~Workers() { stop(); }

  /// What a job throws is logged.
  void post(const std::string& lane, Job job);
  std::size_t backlog(const std::string& lane);
  /// From now on the threads run only when a core has nothing else to do. It cannot be undone.
  void use_idle_time_only();
  /// Waits for the jobs that have begun, and cuts their thinking short. All others, and any posted
  /// later, are dropped.
  void stop();

 private:
  struct Lane {
    std::deque<Job> jobs{};
    int running = 0;
    std::int64_t turns = 0;  ///< That it has had. The lane with the fewest is next.
  };
  using Lanes = std::map<std::string, Lane>;

  /// False once the workers are stopping.
  bool run_next_job(std::condition_variable& bell);

  std::mutex mutex_;
  /// The last thread to rest is the first to be woken, so a few do the work with warm caches.
  std::vector<std::condition_variable*> resting_;
  std::deque<std::condition_variable> bells_;  ///< One for each thread.
  Lanes lanes_;                                ///< Each has a job, waiting or running.
  std::deque<Lanes::iterator> waiting_;
  std::atomic<bool> stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace swdb::server
