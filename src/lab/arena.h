#pragma once

#include <optional>
#include <span>

#include "lab/match.h"

// What matches and balance studies share: playing a game between bots, and doing so on all cores.

namespace swdb {

/// Follows a game between bots, and may step in.
class Referee {
 public:
  virtual ~Referee() = default;

  /// Called before each decision. It may rearrange the table, or return the move to be made.
  virtual std::optional<Move> step_in(State& /*state*/) { return std::nullopt; }
  /// Called after each move.
  virtual void saw(const Events& /*events*/) {}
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

  Outcome play(std::uint64_t deal, Seat first_bot, Referee* referee = nullptr);
  /// Games 2 * `pair` and, unless the match ends there, the next.
  SmallVector<Outcome, 2> play_pair(std::int64_t pair, Referee* referee = nullptr);

 private:
  const MatchPlan& plan_;
  std::unique_ptr<Bot> first_;
  std::unique_ptr<Bot> second_;
};

/// Calls `work` once for each pair of games in the plan's shard, on the plan's threads, and
/// meanwhile `tick` on this one. It stops at the first exception, and throws it.
void for_each_pair(const MatchPlan& plan, const BotFactory& first, const BotFactory& second,
                   const std::function<void(Arena&, std::int64_t pair)>& work,
                   const std::function<void()>& tick);

}  // namespace swdb
