#pragma once

#include "lab/review.h"
#include "server/rate_limit.h"
#include "server/room.h"
#include "server/workers.h"

namespace swdb::server {

/// Reviews finished games on threads that yield to everything else, taking clients in turn. A
/// review lasts as long as somebody asks after it. Any thread may call it.
class Reviews {
 public:
  struct Progress {
    double share = 0;
    std::shared_ptr<const Review> review{};  ///< Null until it is done.
  };

  explicit Reviews(int threads) : workers_(threads, Workers::Priority::lowest) {}
  ~Reviews();

  /// Starts the review if need be. Throws a Refusal if the client has too many waiting.
  Progress ask(const RoomPtr& room, const std::string& client);
  /// Forgets or cancels those that nobody has asked after since `cutoff`.
  void evict(Clock::time_point cutoff);
  void use_idle_time_only() { workers_.use_idle_time_only(); }

 private:
  struct Entry {
    Progress progress;
    Clock::time_point asked;
    bool failed = false;
  };

  void work(const Room& room, const std::weak_ptr<Entry>& entry);
  /// False if the entry is gone.
  bool update(const std::weak_ptr<Entry>& entry, const std::function<void(Entry&)>& edit);

  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Entry>> entries_;
  Workers workers_;
};

}  // namespace swdb::server
