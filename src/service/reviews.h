#pragma once

#include <map>
#include <mutex>

#include "service/room.h"
#include "study/review.h"

namespace swdb::service {

/// Reviews finished games in short slices, taking clients in turn. A review lasts as long as
/// somebody asks after it. Any thread may call it.
class Reviews {
 public:
  struct Progress {
    double share = 0;
    std::shared_ptr<const Review> review{};  ///< Null until it is done.
  };

  explicit Reviews(Host& host) : host_(host) {}

  /// Starts the review if need be. Throws a Refusal if the client has too many under way.
  Progress ask(const RoomPtr& room, const std::string& client);
  /// Forgets or cancels a game's review.
  void drop(const std::string& id);
  /// The same for all that nobody has asked after since `cutoff`.
  void evict(Time cutoff);

 private:
  struct Entry {
    std::string client;
    Progress progress{};
    Time asked{};
    bool failed = false;
  };
  struct Task;

  void continue_later(std::shared_ptr<Task> task);
  void work(const std::shared_ptr<Task>& task);
  /// False if the entry is gone.
  bool update(const Task& task, const std::function<void(Entry&)>& edit);

  Host& host_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Entry>> entries_;
};

}  // namespace swdb::service
