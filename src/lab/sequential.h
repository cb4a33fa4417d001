#pragma once

#include "lab/match.h"

// Wald's sequential test: a match that stops as soon as its result is clear.

namespace swdb {

/// Two win rates of the first bot, between which the test decides. It errs one time in twenty.
struct Hypotheses {
  double low = 0.5;
  double high = 0.52;
};

enum class Verdict : std::uint8_t { open, low, high };
template <>
inline constexpr auto kNames<Verdict> = spellings("open", "low", "high");

struct SequentialTest {
  Hypotheses hypotheses;
  MatchResult match{};

  /// Of the higher rate against the lower, from the mean and the spread of the pairs of games.
  double log_likelihood_ratio() const;
  Verdict verdict() const;
};

/// Plays the match, which must be one shard, up to its first pair that gives a verdict. The result
/// does not depend on the number of threads.
SequentialTest play_until_clear(const MatchPlan& plan, const BotFactory& first,
                                const BotFactory& second, Hypotheses hypotheses,
                                const MatchProgress& progress = {});

}  // namespace swdb
