#include "service/timekeeper.h"

#include <fmt/format.h>

#include "service/message.h"

namespace swdb::service {

void Timekeeper::watch(const std::string& id, const Seating* seating) {
  const std::lock_guard lock(mutex_);
  if (seating && seating->clock_runs()) {
    running_.insert_or_assign(id, *seating->clock);
  } else {
    running_.erase(id);
  }
}

void Timekeeper::watch_stored(const std::string& id, std::string_view seating) {
  try {
    const Seating parsed = parse_seating(seating);
    watch(id, &parsed);
  } catch (const Error&) {
    watch(id, nullptr);  // Whoever opens the game is told of the damage.
  }
}

void Timekeeper::check(const std::string& id) {
  {
    const std::lock_guard lock(mutex_);
    const auto found = running_.find(id);
    if (found == running_.end() || !found->second.needs_attention(host_.uptime())) return;
  }
  try {
    rooms_.change(id, [](Room&) {});
  } catch (const StorageError& error) {
    host_.log_problem(fmt::format("The database failed: {}", error.what()));
  } catch (const std::exception& error) {
    host_.log_problem(fmt::format("The clock of game {} has stopped: {}", id, error.what()));
    watch(id, nullptr);
  }
}

void Timekeeper::check_all() {
  std::vector<std::string> due;
  {
    const std::lock_guard lock(mutex_);
    const Duration now = host_.uptime();
    for (const auto& [id, clock] : running_) {
      if (clock.needs_attention(now)) due.push_back(id);
    }
  }
  for (const std::string& id : due) check(id);
}

std::optional<Duration> Timekeeper::next_flag() {
  const std::lock_guard lock(mutex_);
  if (running_.empty()) return std::nullopt;
  Duration first = Duration::max();
  for (const auto& [id, clock] : running_) first = std::min(first, clock.deadline());
  return first - host_.uptime();
}

}  // namespace swdb::service
