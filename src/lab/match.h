#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "base/statistics.h"
#include "bots/bot.h"

namespace swdb {

/// Called once for each thread, which keeps that bot for all its games.
using BotFactory = std::function<std::unique_ptr<Bot>()>;

/// One of several parts of a match that together give exactly its result.
struct Shard {
  int index = 0;  ///< From 0.
  int count = 1;
};

/// A game of a match: all that it takes to play it again.
struct PlayedGame {
  std::int64_t number = 0;  ///< From 0.
  Seat first_bot = Seat::first;
  Seed seed{};
  std::vector<Move> moves{};
};

/// Games 2k and 2k+1 share a deal. The first bot has the first seat in the even games.
struct MatchPlan {
  CardSetPtr cards{};
  Rules rules{};
  std::int64_t games = 1000;
  std::uint64_t seed = 1;
  int threads = 0;       ///< 0 for all cores.
  int turn_limit = 400;  ///< Of both players together. A longer game is cut off, unfinished.
  /// False gives each game a deal of its own, which tells more where a bot plays itself.
  bool paired = true;
  Shard shard{};
  /// If there is one, it is told each game, on the thread that played it.
  std::function<void(const PlayedGame&)> keep{};

  /// How many of the games fall to the shard.
  std::int64_t games_in_shard() const;
};

struct MatchResult {
  std::int64_t games = 0;
  std::int64_t moves = 0;
  Tally first_wins;   ///< Of the finished games.
  Tally empire_wins;  ///< The first seat's, of the finished games.
  Tally turns;        ///< For each finished game.

  MatchResult& operator+=(const MatchResult& other);
  bool operator==(const MatchResult&) const = default;

  std::int64_t wins() const { return first_wins.hits; }
  std::int64_t losses() const { return first_wins.tries - wins(); }
  std::int64_t unfinished() const { return games - first_wins.tries; }
  /// The first bot's share of the finished games.
  Estimate win_rate() const { return first_wins.share(); }
};

/// Told, on the calling thread and a few times a second, the result so far.
using MatchProgress = std::function<void(const MatchResult&)>;

/// The result does not depend on the number of threads. If a bot throws, so does this.
MatchResult play_match(const MatchPlan& plan, const BotFactory& first, const BotFactory& second,
                       const MatchProgress& progress = {});

}  // namespace swdb
