#pragma once

#include <vector>

#include "lab/match.h"

namespace swdb {

/// What became of one card or base.
struct CardTallies {
  Tally offered;       ///< Times a game: in the row, among the pilots, or as a choice of base.
  Tally taken;         ///< Of those offered: purchased, or picked as a base.
  Tally attacked;      ///< Of those offered: defeated in the row. Of the bases taken: damaged.
  Tally paid_off;      ///< Of those offered.
  Tally destroyed;     ///< Of the bases taken.
  Tally wins;          ///< Of the seats that took it.
  Tally empire_trial;  ///< The Empire's wins where it was given this by lot.
  Tally rebel_trial;

  Tally& trial(Seat seat) { return seat == Seat::empire ? empire_trial : rebel_trial; }
  const Tally& trial(Seat seat) const { return seat == Seat::empire ? empire_trial : rebel_trial; }
  bool operator==(const CardTallies&) const = default;
};

/// Every tally, in the order in which shards store them.
inline constexpr std::array kCardTallies{&CardTallies::offered,      &CardTallies::taken,
                                         &CardTallies::attacked,     &CardTallies::paid_off,
                                         &CardTallies::destroyed,    &CardTallies::wins,
                                         &CardTallies::empire_trial, &CardTallies::rebel_trial};

/// A match, with what it showed of each card. Its size does not depend on the number of games.
struct Balance {
  MatchResult match;
  std::vector<std::int64_t> lengths;  ///< Finished games by their number of turns.
  /// By index_of(card). The trials of the first, the blank, are the lots that gave nothing.
  std::vector<CardTallies> cards;
  std::int64_t trials = 0;  ///< Games of the experiment, which are no part of the match.

  Balance& operator+=(const Balance& other);
  bool operator==(const Balance&) const = default;
};

/// Plays the same games as play_match. With `experiment` it adds one trial for each pair: a game in
/// which lots give each seat free cards at the start, and its second base.
Balance study_balance(const MatchPlan& plan, const BotFactory& first, const BotFactory& second,
                      bool experiment, const MatchProgress& progress = {});

}  // namespace swdb
