#include "bots/net/extra_gauges.h"

#include <algorithm>

#include "engine/queries.h"

namespace swdb::net {
namespace {

constexpr int kTurnsPerStage = 4;

int best_exiled_cost(const State& state, Seat seat) {
  int best = 0;
  for (const Card card : state.players[seat].exile) {
    const CardType& type = state.type(card);
    if (type.faction != faction_of(opponent(seat))) best = std::max<int>(best, type.cost);
  }
  return best;
}

int primed_abilities(const State& state) {
  const auto& play = state.active().play;
  int count = 0;
  for (int slot = 0; slot < play.size(); ++slot) {
    const Condition& needs = state.type(play[slot].card).ability(Timing::use).needs;
    if (play[slot].used || needs.test == Condition::Test::always) continue;
    count += holds(state, state.turn, needs, Task::of(Step::text, Timing::use, Card::none, slot));
  }
  return count;
}

}  // namespace

void read_extra_gauges(const State& state, Seat seat, bool acting, int first_row,
                       std::uint16_t* slots) {
  using enum Extra;
  const auto set = [&](Extra gauge, int value) {
    if (value == 0 && gauge >= kept) return;
    slots[static_cast<int>(gauge)] = static_cast<std::uint16_t>(
        first_row + extra_row(seat, gauge, std::min(value, kExtraValues - 1)));
  };
  set(acting ? force_acting : force_waiting, state.force_of(seat) + kForceEnd);
  set(acting ? stage_acting : stage_waiting, (state.turn_number - !acting) / kTurnsPerStage);
  set(kept, state.players[seat].kept);
  set(their_kept, state.players[opponent(seat)].kept);
  set(best_exiled, best_exiled_cost(state, seat));
  if (!acting) return;
  set(primed, primed_abilities(state));
  set(has_exiled, state.memory.has_exiled);
  for (const Waiting& waiting : state.memory.waiting) {
    const Effect& effect = state.cards().effects[waiting.effect];
    if (effect.op != Op::next_purchase) continue;
    set(next_landing, static_cast<int>(effect.landing));
    set(next_discount, effect.amount);
  }
}

}  // namespace swdb::net
