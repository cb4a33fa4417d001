#include "lab/sequential.h"

#include <cmath>
#include <map>

#include "lab/arena.h"

namespace swdb {

double SequentialTest::log_likelihood_ratio() const {
  if (match.first_wins.tries == 0) return 0;
  // A made-up pair won and one lost keep a few pairs that happen to agree from deciding.
  Tally wins = match.first_wins;
  wins.add(2, 2);
  wins.add(0, 2);
  const auto [low, high] = hypotheses;
  return (high - low) * (2 * wins.rate() - low - high) / (2 * wins.variance());
}

Verdict SequentialTest::verdict() const {
  constexpr double kErrorRate = 0.05;
  const double ratio = log_likelihood_ratio();
  if (std::abs(ratio) < std::log((1 - kErrorRate) / kErrorRate)) return Verdict::open;
  return ratio > 0 ? Verdict::high : Verdict::low;
}

SequentialTest play_until_clear(const MatchPlan& plan, const BotFactory& first,
                                const BotFactory& second, Hypotheses hypotheses,
                                const MatchProgress& progress) {
  struct Decided {};
  SequentialTest test{hypotheses};
  std::mutex mutex;
  // Pairs count in their own order: short games end first, and would bias the test.
  std::map<std::int64_t, MatchResult> waiting;
  std::int64_t counted = 0;
  const auto play = [&](Arena& arena, std::int64_t pair) {
    const auto outcomes = arena.play_pair(pair);
    const std::lock_guard lock(mutex);
    waiting[pair] = result_of(outcomes);
    while (test.verdict() == Verdict::open && waiting.contains(counted))
      test.match += waiting.extract(counted++).mapped();
    if (test.verdict() != Verdict::open) throw Decided{};
  };
  try {
    for_each_pair(plan, first, second, play, reporting(progress, test.match, mutex));
  } catch (const Decided&) {
    return test;
  }
  return test;
}

}  // namespace swdb
