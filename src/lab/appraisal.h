#pragma once

#include <vector>

#include "lab/match.h"

// What each card is worth to each seat, at each stage of a match's games.

namespace swdb {

/// The first turn of each stage, counting both players'.
inline constexpr std::array kStageStarts{1, 9, 17};

struct CardWorth {
  std::int64_t turns = 0;
  /// Over those turns, in millionths: what a free copy in the discard pile would have added to the
  /// seat's chance as the turn ended, as the net judges it.
  std::int64_t gain = 0;
  std::int64_t affordable = 0;  ///< The turns in which the seat could have paid for it.
  std::int64_t bought = 0;      ///< Those of them in which it did.

  double mean_gain() const;
  CardWorth& operator+=(const CardWorth& other);
  bool operator==(const CardWorth&) const = default;
};
using StagedWorth = std::array<CardWorth, kStageStarts.size()>;

struct Appraisal {
  MatchResult match;
  PerSeat<std::vector<StagedWorth>> cards;  ///< By index_of(card).
};

/// Plays the same games as play_match.
Appraisal appraise(const MatchPlan& plan, const BotFactory& first, const BotFactory& second,
                   const MatchProgress& progress = {});

}  // namespace swdb
