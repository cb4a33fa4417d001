#include "workshop/trial.h"

#include <cmath>

#include "base/random.h"
#include "cards/catalogue.h"
#include "engine/engine.h"

namespace swdb::workshop {
namespace {

/// Some cards make a turn or a game that need never end. A usual game has about 200 moves.
constexpr int kMaxMoves = 3'000;

}  // namespace

Estimate difference(const Estimate& one, const Estimate& other) {
  const double value = one.value - other.value;
  return {value, value - std::hypot(one.value - one.low, other.high - other.value),
          value + std::hypot(one.high - one.value, other.value - other.low)};
}

Trial::Series::Series(const CardSetPtr& cards) : outcomes{cards}, bot(make_bot(kTrialBot, cards)) {
  outcomes.purchases.resize(cards->types.size());
}

Trial::Trial(const CardSetPtr& cards, const Rules& rules, std::uint64_t seed, int games)
    : rules_(rules),
      seed_(seed),
      games_(games),
      series_{Series(cards), Series(built_in_set(cards->matchup))} {}

void Trial::step() {
  Series& series = series_[custom().games - original().games];
  if (!state_) {
    state_ = new_game(*series.outcomes.cards, rules_, Seed{next_seed(), next_seed()});
    moves_ = 0;
    purchased_ = {};
  }
  State& state = *state_;
  MoveList legal;
  legal_moves(state, legal);
  Events events;
  apply(state, series.bot->choose(view_of(state, to_move(state)), legal, next_seed()), &events);
  for (const Event& event : events) {
    if (event.type == EventType::purchased) purchased_[index_of(event.card)][event.seat] = true;
  }
  if (!state.winner && ++moves_ < kMaxMoves) return;
  if (state.winner) tally(series.outcomes);
  ++series.outcomes.games;
  state_.reset();
}

std::uint64_t Trial::next_seed() { return derive_seed(seed_, seeds_used_++); }

void Trial::tally(Outcomes& outcomes) const {
  const Seat winner = *state_->winner;
  outcomes.first_wins.add(winner == Seat::first ? 1 : 0, 1);
  outcomes.turns.add(state_->turn_number, 1);
  for (const Card card : outcomes.cards->all()) {
    const PerSeat<bool>& by = purchased_[index_of(card)];
    Outcomes::Purchases& purchases = outcomes.purchases[index_of(card)];
    purchases.games.add(by != PerSeat<bool>{} ? 1 : 0, 1);
    if (by[Seat::first] != by[Seat::second]) purchases.wins.add(by[winner] ? 1 : 0, 1);
  }
}

}  // namespace swdb::workshop
