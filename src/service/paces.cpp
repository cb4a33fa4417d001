#include "service/paces.h"

namespace swdb::service {

std::shared_ptr<const Record> Paces::ask(Day day, const std::string& client) {
  const std::lock_guard lock(mutex_);
  std::shared_ptr<Entry>& entry = entries_[day];
  if (!entry) {
    entry = std::make_shared<Entry>(Entry{day, client});
    continue_later(entry);
  }
  entry->asked = host_.now();
  return entry->finished;
}

void Paces::evict(Time cutoff) {
  const std::lock_guard lock(mutex_);
  std::erase_if(entries_, [&](const auto& entry) { return entry.second->asked < cutoff; });
}

void Paces::continue_later(const std::shared_ptr<Entry>& entry) {
  host_.run_later(Work::reviewing, entry->client, [this, wanted = std::weak_ptr(entry)] {
    if (const std::shared_ptr<Entry> kept = wanted.lock()) work(kept);
  });
}

void Paces::work(const std::shared_ptr<Entry>& entry) {
  constexpr auto kPaceSlice = std::chrono::milliseconds(20);
  std::optional<BotTry>& game = entry->game;
  if (!game) game.emplace(daily_deal(entry->day), kPacesetter, Seed{});
  const Time end = host_.now() + kPaceSlice;
  do {
    game->step();
  } while (!game->done() && host_.now() < end);
  if (!game->done()) return continue_later(entry);

  const std::lock_guard lock(mutex_);
  entry->finished = std::make_shared<const Record>(game->record());
  game.reset();
}

}  // namespace swdb::service
