#include "server/reviews.h"

#include <fmt/format.h>

#include "server/http/message.h"
#include "server/log.h"

namespace swdb::server {
namespace {

constexpr std::size_t kMaxWaitingPerClient = 4;

}  // namespace

Reviews::~Reviews() {
  evict(Clock::time_point::max());
  workers_.stop();
}

Reviews::Progress Reviews::ask(const RoomPtr& room, const std::string& client) {
  const std::lock_guard lock(mutex_);
  if (!entries_.contains(room->id)) {
    if (workers_.backlog(client) >= kMaxWaitingPerClient) {
      throw Refusal(HttpStatus::too_many_requests, "busy");
    }
    const std::weak_ptr<Entry> entry = entries_[room->id] = std::make_shared<Entry>();
    workers_.post(client, [this, room, entry] { work(*room, entry); });
  }
  Entry& entry = *entries_[room->id];
  if (entry.failed) throw Refusal(HttpStatus::fault, "fault");
  entry.asked = Clock::now();
  return entry.progress;
}

void Reviews::evict(Clock::time_point cutoff) {
  const std::lock_guard lock(mutex_);
  std::erase_if(entries_, [&](const auto& entry) { return entry.second->asked < cutoff; });
}

void Reviews::work(const Room& room, const std::weak_ptr<Entry>& entry) {
  try {
    std::optional<Review> review = review_game(room.game.record(), [&](double share) {
      return update(entry, [&](Entry& wanted) { wanted.progress.share = share; });
    });
    if (!review) return;
    update(entry, [&](Entry& wanted) {
      wanted.progress = {1, std::make_shared<const Review>(std::move(*review))};
    });
  } catch (const std::exception& error) {
    log_problem(fmt::format("The review of game {} failed: {}", room.id, error.what()));
    update(entry, [](Entry& wanted) { wanted.failed = true; });
  }
}

bool Reviews::update(const std::weak_ptr<Entry>& entry, const std::function<void(Entry&)>& edit) {
  const std::lock_guard lock(mutex_);
  const std::shared_ptr<Entry> wanted = entry.lock();
  if (wanted) edit(*wanted);
  return wanted != nullptr;
}

}  // namespace swdb::server
