#pragma once

#include <future>
#include <thread>

#include "server/bot_turns.h"
#include "server/http/site.h"
#include "server/live.h"
#include "server/options.h"
#include "server/reviews.h"

namespace swdb::server {

/// All that the routes work with, and the threads that they run on.
struct Backend {
  Backend(const Options& chosen, Site where);
  ~Backend();

  const Options options;
  const Site site;
  RateLimit new_games;
  Store store;
  Live live;
  Rooms rooms;

  /// They answer requests, and spend most of their time waiting for the disk.
  Workers clerks;
  /// For bots and for the requests that take a while.
  Workers thinkers;
  BotTurns bots;
  Reviews reviews;

 private:
  void keep_house(const std::future<void>& closing);

  std::promise<void> closing_;
  std::thread housekeeper_;
};

}  // namespace swdb::server
