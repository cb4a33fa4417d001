#pragma once

#include <optional>
#include <vector>

#include "lab/balance.h"

namespace swdb {

/// What a balance study says of one card or base. An estimate is missing where nothing was seen.
struct Finding {
  Card card = Card::none;
  std::optional<Estimate> offered{};  ///< Times a game.
  std::optional<Estimate> taken{};
  std::optional<Estimate> attacked{};
  std::optional<Estimate> paid_off{};
  std::optional<Estimate> destroyed{};
  std::optional<Estimate> win_rate{};
  /// The chance of winning that a free copy at the start adds. For a base, what it adds as the
  /// second base, against the faction's others.
  std::optional<Estimate> effect{};
  /// `effect` less what is usual for a card of that cost.
  std::optional<Estimate> effect_for_cost{};
};

/// The straight line that best fits the cards' effects against their costs.
struct CostTrend {
  double at_zero = 0;
  double slope = 0;

  double at(double cost) const { return at_zero + slope * cost; }
};

struct Findings {
  std::vector<Finding> cards;  ///< Those that can be purchased, in the set's order.
  std::vector<Finding> bases;
  CostTrend trend;
};

Findings findings_of(const CardSet& cards, const Balance& balance);

}  // namespace swdb
