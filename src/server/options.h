#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>

#include "game/game.h"
#include "server/http/listener.h"

namespace swdb::server {

struct Options {
  std::string host = "127.0.0.1";
  int port = 8077;
  std::filesystem::path data{};
  std::string public_url{};
  CardSetPtr cards{};                            ///< For new games.
  std::function<Seed()> new_seed = random_seed;  ///< Tests deal the same cards on every run.
  /// What the games' clocks go by. Tests move it themselves.
  std::function<std::chrono::steady_clock::time_point()> time = std::chrono::steady_clock::now;

  ConnectionLimits connections{};
  int games_per_minute = 120;  ///< For each client.
  /// How long an unused game stays in memory.
  std::chrono::seconds idle = std::chrono::minutes(5);
};

}  // namespace swdb::server
