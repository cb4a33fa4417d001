#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "bots/bot.h"

namespace swdb {

/// Called once for each thread, which keeps that bot for all its games.
using BotFactory = std::function<std::unique_ptr<Bot>()>;

/// One of several parts of a match that together give exactly its result.
struct Shard {
  int index = 0;  ///< From 0.
  int count = 1;
};

/// Games 2k and 2k+1 share a deal. The first bot is the Empire in the even games.
struct MatchPlan {
  CardSetPtr cards{};
  Rules rules{};
  std::int64_t games = 1000;
  std::uint64_t seed = 1;
  int threads = 0;       ///< 0 for all cores.
  int turn_limit = 400;  ///< Of both players together. A longer game is cut off, unfinished.
  Shard shard{};
};

/// An estimate with its 95% interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// Whole numbers only, so that parts add up to the same in any order.
struct MatchResult {
  std::int64_t games = 0;
  std::int64_t wins = 0;  ///< Of the first bot.
  std::int64_t losses = 0;
  std::int64_t unfinished = 0;
  std::int64_t empire_wins = 0;
  std::int64_t moves = 0;
  std::int64_t turns = 0;

  MatchResult& operator+=(const MatchResult& other);
  bool operator==(const MatchResult&) const = default;

  /// Both are shares of the finished games.
  Estimate win_rate() const;
  Estimate empire_win_rate() const;
};

/// Told, on the calling thread and a few times a second, the result so far.
using MatchProgress = std::function<void(const MatchResult&)>;

/// The result does not depend on the number of threads. If a bot throws, so does this.
MatchResult play_match(const MatchPlan& plan, const BotFactory& first, const BotFactory& second,
                       const MatchProgress& progress = {});

}  // namespace swdb
