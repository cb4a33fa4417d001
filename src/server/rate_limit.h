#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>

namespace swdb::server {

using Clock = std::chrono::steady_clock;

/// Allows each client so many deeds a minute, and as many at once after a minute's rest.
class RateLimit {
 public:
  explicit RateLimit(int per_minute);

  /// Counts the deeds, if they are allowed. A rested client is allowed any number.
  bool allow(const std::string& client, int deeds, Clock::time_point now = Clock::now());

 private:
  const Clock::duration cost_;
  std::mutex mutex_;
  /// When each client will have its whole allowance again.
  std::map<std::string, Clock::time_point> rested_at_;
  Clock::time_point swept_at_;
};

}  // namespace swdb::server
