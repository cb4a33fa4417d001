#include "service/reviews.h"

#include <fmt/format.h>

#include <algorithm>

#include "service/message.h"

namespace swdb::service {
namespace {

constexpr int kMaxUnderWayPerClient = 4;
constexpr auto kReviewSlice = std::chrono::milliseconds(20);

}  // namespace

/// The work on one review. Only its one pending job touches it.
struct Reviews::Task {
  RoomPtr room;
  std::string client;
  std::weak_ptr<Entry> entry;
  std::unique_ptr<Reviewer> reviewer{};
};

Reviews::Progress Reviews::ask(const RoomPtr& room, const std::string& client) {
  const std::lock_guard lock(mutex_);
  if (!entries_.contains(room->id)) {
    const auto under_way = std::count_if(entries_.begin(), entries_.end(), [&](const auto& entry) {
      const Entry& other = *entry.second;
      return other.client == client && !other.progress.review && !other.failed;
    });
    if (under_way >= kMaxUnderWayPerClient) throw Refusal(HttpStatus::too_many_requests, "busy");
    const auto& entry = entries_[room->id] = std::make_shared<Entry>(Entry{client});
    continue_later(std::make_shared<Task>(Task{room, client, entry}));
  }
  Entry& entry = *entries_[room->id];
  if (entry.failed) throw Refusal(HttpStatus::fault, "fault");
  entry.asked = host_.now();
  return entry.progress;
}

void Reviews::drop(const std::string& id) {
  const std::lock_guard lock(mutex_);
  entries_.erase(id);
}

void Reviews::evict(Time cutoff) {
  const std::lock_guard lock(mutex_);
  std::erase_if(entries_, [&](const auto& entry) { return entry.second->asked < cutoff; });
}

void Reviews::continue_later(std::shared_ptr<Task> task) {
  const std::string lane = task->client;
  host_.run_later(Work::reviewing, lane, [this, task = std::move(task)] { work(task); });
}

void Reviews::work(const std::shared_ptr<Task>& task) {
  if (task->entry.expired()) return;
  try {
    if (!task->reviewer) task->reviewer = std::make_unique<Reviewer>(task->room->game.record());
    Reviewer& reviewer = *task->reviewer;
    const Time end = host_.now() + kReviewSlice;
    do {
      reviewer.step();
    } while (!reviewer.done() && host_.now() < end);

    Progress progress{reviewer.share_done()};
    if (reviewer.done()) progress.review = std::make_shared<const Review>(reviewer.result());
    const bool wanted = update(*task, [&](Entry& entry) { entry.progress = progress; });
    if (wanted && !reviewer.done()) continue_later(task);
  } catch (const std::exception& error) {
    host_.log_problem(
        fmt::format("The review of game {} failed: {}", task->room->id, error.what()));
    update(*task, [](Entry& entry) { entry.failed = true; });
  }
}

bool Reviews::update(const Task& task, const std::function<void(Entry&)>& edit) {
  const std::lock_guard lock(mutex_);
  const std::shared_ptr<Entry> wanted = task.entry.lock();
  if (wanted) edit(*wanted);
  return wanted != nullptr;
}

}  // namespace swdb::service
