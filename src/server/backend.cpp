#include "server/backend.h"

#include <algorithm>

#include "server/heap.h"
#include "server/log.h"
#include "server/qr_code.h"

namespace swdb::server {
namespace {

/// As many moves as this can share one sync.
constexpr int kResponders = 64;

/// With this many games, even threads of low priority delay the moves. With fewer, bots keep that
/// priority, so that other busy programs on a player's computer cannot starve them.
constexpr std::size_t kCrowd = 100;

int cores() { return static_cast<int>(std::max(2U, std::thread::hardware_concurrency())); }

}  // namespace

Backend::Backend(const Options& chosen, Site where)
    : options(chosen),
      site(std::move(where)),
      new_games_(options.games_per_minute),
      store_(options.data),
      uptime_(store_, options.time),
      service(*this, options.cards),
      responders(kResponders, Workers::Priority::normal),
      thinkers(cores(), Workers::Priority::low),
      reviewers(cores(), Workers::Priority::lowest) {
  for (const StoredGame& game : store_.games_on_the_clock()) {
    service.clocks.watch_stored(game.id, game.seating);
  }
  service.clocks.check_all();
  for (const std::string& id : store_.games_awaiting_bots()) service.bots.resume(id);
  housekeeper_ = std::thread([this, closing = closing_.get_future()] { keep_house(closing); });
}

Backend::~Backend() {
  closing_.set_value();
  housekeeper_.join();
  reviewers.stop();
  thinkers.stop();
  responders.stop();
  if (service.clocks.next_flag()) uptime_.save();
}

void Backend::run_later(service::Work work, const std::string& lane, Workers::Job job) {
  switch (work) {
    case service::Work::saving: return responders.post(lane, std::move(job));
    case service::Work::thinking: return thinkers.post(lane, std::move(job));
    case service::Work::reviewing: return reviewers.post(lane, std::move(job));
  }
}

bool Backend::admit_games(const std::string& client, int games) {
  return new_games_.allow(client, games);
}

void Backend::log_problem(std::string_view message) { server::log_problem(message); }

std::vector<std::string> Backend::qr_code(std::string_view text) const { return qr_rows(text); }

void Backend::keep_house(const std::future<void>& closing) {
  while (closing.wait_for(std::chrono::seconds(1)) == std::future_status::timeout) {
    service.clocks.check_all();
    uptime_.keep(service.clocks.next_flag());
    if (service.tidy(options.idle)) return_memory_to_system();
    if (service.rooms.in_memory() >= kCrowd) {
      thinkers.use_idle_time_only();
      reviewers.use_idle_time_only();
    }
    try {
      store_.pack_some(now() - options.idle);
    } catch (const StorageError&) {
      continue;  // It can wait, and the next move that fails reports the cause.
    }
  }
}

}  // namespace swdb::server
