#include "server/backend.h"

#include <algorithm>

namespace swdb::server {
namespace {

/// As many moves as this can share one sync.
constexpr int kClerks = 64;

/// With this many games, even threads of low priority delay the moves. With fewer, bots keep that
/// priority, so that other busy programs on a player's computer cannot starve them.
constexpr std::size_t kCrowd = 100;

int cores() { return static_cast<int>(std::max(2U, std::thread::hardware_concurrency())); }

}  // namespace

Backend::Backend(const Options& chosen, Site where)
    : options(chosen),
      site(std::move(where)),
      new_games(options.games_per_minute),
      store(options.data),
      rooms(store,
            [this](const std::string& id, const Room* room) {
              live.announce(id, room ? &room->seating : nullptr);
              if (room) bots.wake(*room);
            }),
      clerks(kClerks, Workers::Priority::normal),
      thinkers(cores(), Workers::Priority::low),
      bots(rooms, thinkers, clerks),
      reviews(cores()) {
  for (const std::string& id : store.games_awaiting_bots()) bots.resume(id);
  housekeeper_ = std::thread([this, closing = closing_.get_future()] { keep_house(closing); });
}

Backend::~Backend() {
  closing_.set_value();
  housekeeper_.join();
  thinkers.stop();
  clerks.stop();
}

void Backend::keep_house(const std::future<void>& closing) {
  while (closing.wait_for(std::chrono::seconds(1)) == std::future_status::timeout) {
    rooms.evict(Clock::now() - options.idle);
    reviews.evict(Clock::now() - options.idle);
    bots.retry();
    if (rooms.in_memory() >= kCrowd) {
      thinkers.use_idle_time_only();
      reviews.use_idle_time_only();
    }
  }
}

}  // namespace swdb::server
