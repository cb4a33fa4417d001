#include "server/rate_limit.h"

#include <algorithm>

namespace swdb::server {
namespace {

constexpr Clock::duration kMinute = std::chrono::minutes(1);

}  // namespace

RateLimit::RateLimit(int per_minute) : cost_(kMinute / per_minute) {}

bool RateLimit::allow(const std::string& client, int deeds, Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  if (now > swept_at_ + kMinute) {
    std::erase_if(rested_at_, [&](const auto& entry) { return entry.second <= now; });
    swept_at_ = now;
  }
  Clock::time_point& rested_at = rested_at_[client];
  const Clock::time_point after = std::max(rested_at, now) + std::min(deeds * cost_, kMinute);
  if (after > now + kMinute) return false;
  rested_at = after;
  return true;
}

}  // namespace swdb::server
