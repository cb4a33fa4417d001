#include "engine/queries.h"

#include <algorithm>

namespace swdb {
namespace {

bool any_in_play(const State& state, Seat owner, Seat seat, const Filter& filter, int except) {
  const auto& play = state.players[owner].play;
  for (int slot = 0; slot < play.size(); ++slot) {
    if (slot != except && state.cards().fits(play[slot].card, filter, seat)) return true;
  }
  return false;
}

/// What the bonus of the card at `giver`, or of the base, is worth now.
int bonus_value(const State& state, Seat seat, const AttackBonus& bonus, int giver,
                bool against_row) {
  if ((bonus.against_row && !against_row) || !holds(state, seat, bonus.when, giver)) return 0;
  return bonus.amount * (bonus.per_lost_base ? state.players[seat].lost.size() : 1);
}

}  // namespace

bool holds(const State& state, Seat seat, const Condition& condition, int slot) {
  using enum Condition::Test;
  switch (condition.test) {
    case always: return true;
    case force: return state.force_of(seat) > 0;
    case in_play: return any_in_play(state, seat, seat, condition.filter, kNoSlot);
    case another_in_play: return any_in_play(state, seat, seat, condition.filter, slot);
    case enemy_in_play: return any_in_play(state, opponent(seat), seat, condition.filter, kNoSlot);
    case base: return state.players[seat].base == condition.filter.card;
  }
  return false;
}

int attack_of(const State& state, Seat seat, int slot, bool against_row) {
  const Player& player = state.players[seat];
  const InPlay& entry = player.play[slot];
  int attack = state.type(entry.card).attack + entry.bonus;
  const auto add_bonus_of = [&](Card card, int giver) {
    const AttackBonus& bonus = state.type(card).bonus;
    if (bonus.amount > 0 &&
        (bonus.to_self ? giver == slot : state.cards().fits(entry.card, bonus.filter, seat))) {
      attack += bonus_value(state, seat, bonus, giver, against_row);
    }
  };
  add_bonus_of(player.base, kNoSlot);
  for (int giver = 0; giver < player.play.size(); ++giver) {
    add_bonus_of(player.play[giver].card, giver);
  }
  return attack;
}

int group_attack(const State& state, bool against_row) {
  const auto& play = state.active().play;
  int total = 0;
  for (int slot = 0; slot < play.size(); ++slot) {
    if (play[slot].status == Status::committed) {
      total += attack_of(state, state.turn, slot, against_row);
    }
  }
  return total;
}

int target_value(const State& state, Card card) {
  const CardType& type = state.type(card);
  const bool neutrals =
      state.type(state.active().base).targets_neutrals && !state.memory.neutral_target_spent;
  std::array<std::uint8_t, 3> by_faction{type.target, type.target,
                                         neutrals ? type.cost : std::uint8_t{0}};
  by_faction[static_cast<int>(state.turn)] = 0;
  return type.kind == Kind::unit ? by_faction[static_cast<int>(type.faction)] : 0;
}

int fleet_hit_points(const State& state, Seat seat) {
  int total = 0;
  for (const InPlay& entry : state.players[seat].play) {
    const CardType& type = state.type(entry.card);
    if (type.kind == Kind::ship) total += type.hit_points - entry.damage;
  }
  return total;
}

int base_hit_points(const State& state, Seat seat) {
  const Player& player = state.players[seat];
  if (player.base == Card::none) return 0;
  const CardType& base = state.type(player.base);
  const int shield = std::max(0, base.shield - (seat == state.turn ? 0 : state.memory.shielded));
  return base.hit_points - player.damage + shield;
}

bool may_purchase(const State& state, Card card) {
  return state.type(card).faction != faction_of(opponent(state.turn));
}

bool may_pay_off(const State& state, Card card) {
  switch (state.rules.pay_off) {
    case PayOff::any: return may_purchase(state, card);
    case PayOff::neutral: return state.type(card).faction == Faction::neutral;
    default: return false;
  }
}

const Effect* effect_in_force(const State& state, const Effect& effect, int slot) {
  if (holds(state, state.turn, effect.when, slot)) return &effect;
  return effect.otherwise.empty() ? nullptr : &state.cards().effects[effect.otherwise.first];
}

std::optional<Prompt> prompt_of(const State& state) {
  if (state.winner || state.pending.empty()) return std::nullopt;
  const Task& task = state.pending.back();
  return Prompt{.step = task.step,
                .source = task.source,
                .timing = task.timing,
                .effect = task.step == Step::ask ? &state.cards().effects[task.effect] : nullptr,
                .amount = task.step == Step::pick_reserve ? (task.amount - 1) % kReserveSize + 1
                                                          : task.amount,
                .subject = task.subject};
}

}  // namespace swdb
