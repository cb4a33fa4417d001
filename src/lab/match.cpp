#include "lab/match.h"

#include <mutex>

#include "lab/arena.h"

namespace swdb {

std::int64_t MatchPlan::games_in_shard() const {
  const std::int64_t whole_pairs = games / 2;
  const std::int64_t own_pairs = (whole_pairs + shard.count - 1 - shard.index) / shard.count;
  const bool has_odd_game = games % 2 == 1 && whole_pairs % shard.count == shard.index;
  return 2 * own_pairs + (has_odd_game ? 1 : 0);
}

MatchResult& MatchResult::operator+=(const MatchResult& other) {
  games += other.games;
  moves += other.moves;
  first_wins += other.first_wins;
  empire_wins += other.empire_wins;
  turns += other.turns;
  return *this;
}

MatchResult play_match(const MatchPlan& plan, const BotFactory& first, const BotFactory& second,
                       const MatchProgress& progress) {
  MatchResult total;
  std::mutex mutex;
  const auto play = [&](Arena& arena, std::int64_t pair) {
    const auto outcomes = arena.play_pair(pair);
    const std::lock_guard lock(mutex);
    total += result_of(outcomes);
  };
  for_each_pair(plan, first, second, play, reporting(progress, total, mutex));
  return total;
}

}  // namespace swdb
