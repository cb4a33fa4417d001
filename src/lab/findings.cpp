#include "lab/findings.h"

namespace swdb {
namespace {

/// With fewer games than this on either side of a comparison, its interval could not be trusted.
constexpr std::int64_t kFewestTrials = 20;

std::optional<Estimate> share_of(const Tally& tally) {
  return tally.tries > 0 ? std::optional(tally.share()) : std::nullopt;
}

std::optional<Estimate> card_effect(const CardTallies& card, const CardTallies& blank) {
  const std::int64_t tries = card.empire_trial.tries + card.rebel_trial.tries;
  if (tries < kFewestTrials) return std::nullopt;
  // Seat by seat, since one seat wins more than the other whatever it is given.
  double difference = 0;
  double variance = 0;
  for (const Seat seat : kSeats) {
    const double weight = static_cast<double>(card.trial(seat).tries) / static_cast<double>(tries);
    difference += weight * (card.trial(seat).rate() - blank.trial(seat).rate());
    variance += weight * weight * (card.trial(seat).variance() + blank.trial(seat).variance());
  }
  return Estimate::normal(difference, variance);
}

std::optional<Estimate> base_effect(const CardSet& cards, const Balance& balance, Card base) {
  const Seat seat = cards[base].faction == Faction::empire ? Seat::empire : Seat::rebel;
  const Tally& own = balance.cards[index_of(base)].trial(seat);
  Tally others;
  for (const Card card : cards.all()) {
    if (card != base && cards[card].kind == Kind::base) {
      others += balance.cards[index_of(card)].trial(seat);
    }
  }
  if (own.tries < kFewestTrials || others.tries < kFewestTrials) return std::nullopt;
  return Estimate::normal(own.rate() - others.rate(), own.variance() + others.variance());
}

CostTrend fit_trend(const CardSet& cards, const std::vector<Finding>& findings) {
  double count = 0;
  double costs = 0;
  double effects = 0;
  double squares = 0;
  double products = 0;
  for (const Finding& finding : findings) {
    if (!finding.effect) continue;
    const double cost = cards[finding.card].cost;
    count += 1;
    costs += cost;
    effects += finding.effect->value;
    squares += cost * cost;
    products += cost * finding.effect->value;
  }
  if (count == 0) return {};
  const double spread = count * squares - costs * costs;
  const double slope = spread > 0 ? (count * products - costs * effects) / spread : 0;
  return {.at_zero = (effects - slope * costs) / count, .slope = slope};
}

}  // namespace

Findings findings_of(const CardSet& cards, const Balance& balance) {
  Findings findings;
  for (const Card card : cards.all()) {
    if (cards[card].supply == Supply::starter) continue;
    const CardTallies& tallies = balance.cards[index_of(card)];
    const bool base = cards[card].kind == Kind::base;
    const bool is_target = base || cards[card].target > 0 || tallies.attacked.hits > 0;
    Estimate offered = tallies.offered.mean();
    offered.low = std::max(offered.low, 0.0);
    (base ? findings.bases : findings.cards)
        .push_back({
            .card = card,
            .offered = offered,
            .taken = share_of(tallies.taken),
            .attacked = is_target ? share_of(tallies.attacked) : std::nullopt,
            .paid_off = share_of(tallies.paid_off),
            .destroyed = share_of(tallies.destroyed),
            .win_rate = share_of(tallies.wins),
            .effect = base ? base_effect(cards, balance, card)
                           : card_effect(tallies, balance.cards[index_of(Card::none)]),
        });
  }
  findings.trend = fit_trend(cards, findings.cards);
  for (Finding& finding : findings.cards) {
    if (!finding.effect) continue;
    const double usual = findings.trend.at(cards[finding.card].cost);
    const auto [value, low, high] = *finding.effect;
    finding.effect_for_cost = {value - usual, low - usual, high - usual};
  }
  return findings;
}

}  // namespace swdb
