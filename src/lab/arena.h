#pragma once

#include <mutex>
#include <optional>
#include <span>

#include "lab/match.h"

// What matches and balance studies share: playing a game between bots, and doing so on all cores.

namespace swdb {

/// Follows a game between bots, and may step in.
class Umpire {
 public:
  virtual ~Umpire() = default;

  /// Called before each decision. It may rearrange the table, or return the move to be made.
  virtual std::optional<Move> step_in(State& state) = 0;
  /// Called after each move.
  virtual void saw(const Events& /*events*/) {}
  /// Called when a game ends or is cut off.
  virtual void close_game(const State& state) = 0;
};

struct Outcome {
  Seat first_bot = Seat::empire;
  std::optional<Seat> winner{};
  int turns = 0;
  int moves = 0;
};

/// The result of the one or two games of a pair.
MatchResult result_of(std::span<const Outcome> pair);

/// One thread's two bots.
class Arena {
 public:
  Arena(const MatchPlan& plan, const BotFactory& first, const BotFactory& second);

  Outcome play(std::uint64_t deal, Seat first_bot, Umpire* umpire = nullptr);
  /// Games 2 * `pair` and, unless the match ends there, the next.
  SmallVector<Outcome, 2> play_pair(std::int64_t pair, Umpire* umpire = nullptr);

 private:
  const MatchPlan& plan_;
  std::unique_ptr<Bot> first_;
  std::unique_ptr<Bot> second_;
  PlayedGame last_;
};

/// Calls `work` once for each pair of games in the plan's shard, on the plan's threads, and
/// meanwhile `tick` on this one. It stops at the first exception, and throws it.
void for_each_pair(const MatchPlan& plan, const BotFactory& first, const BotFactory& second,
                   const std::function<void(Arena&, std::int64_t pair)>& work,
                   const std::function<void()>& tick);

/// A tick that tells `progress`, if there is one, the result that `mutex` guards.
std::function<void()> reporting(const MatchProgress& progress, const MatchResult& result,
                                std::mutex& mutex);

}  // namespace swdb
