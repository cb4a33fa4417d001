#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace swdb::server {

/// Threads that take jobs from named lanes in turn, so that a long lane holds up no other.
class Workers {
 public:
  enum class Priority : std::uint8_t { normal, low, lowest };
  using Job = std::function<void()>;

  Workers(int threads, Priority priority);
  ~Workers() { stop(); }

  /// What a job throws is logged.
  void post(const std::string& lane, Job job);
  std::size_t backlog(const std::string& lane);
  /// Waits for the jobs that have begun. All others, and any posted later, are dropped.
  void stop();

 private:
  Job next_job();

  std::mutex mutex_;
  std::condition_variable wanted_;
  std::map<std::string, std::deque<Job>> lanes_;  ///< None is empty.
  std::deque<std::string> turns_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace swdb::server
