#include "engine/queries.h"

#include <algorithm>
#include <cstdlib>

#include "engine/offers.h"

namespace swdb {
namespace {

int count_in_play(const State& state, Seat owner, Seat seat, const Filter& filter,
                  int except = kNoSlot) {
  const auto& play = state.players[owner].play;
  int count = 0;
  for (int slot = 0; slot < play.size(); ++slot) {
    count += static_cast<int>(slot != except && state.cards().fits(play[slot].card, filter, seat));
  }
  return count;
}

int count_in(const State& state, std::span<const Card> cards, Seat seat, const Filter& filter) {
  return static_cast<int>(std::ranges::count_if(
      cards, [&](Card card) { return state.cards().fits(card, filter, seat); }));
}

bool is_so(const State& state, Seat seat, const Condition& condition, const Task& text) {
  using enum Condition::Test;
  const Filter& filter = condition.filter;
  const int least = condition.least;
  switch (condition.test) {
    case always: return true;
    case force: return state.force_of(seat) > 0;
    case in_play: return count_in_play(state, seat, seat, filter) >= least;
    case another_in_play: return count_in_play(state, seat, seat, filter, text.slot) >= least;
    case enemy_in_play: return count_in_play(state, opponent(seat), seat, filter) >= least;
    case base: return state.players[seat].base == filter.card;
    case in_row: return count_in(state, state.row, seat, filter) >= least;
    case more_in_row:
      return count_in(state, state.row, seat, filter) >
             count_in(state, state.row, seat, condition.than);
    case it: return state.cards().fits(text.subject, filter, seat);
    case balance: return state.force == 0;
    case exiled: return seat == state.turn && state.memory.has_exiled;
    case began_with_ship: return seat == state.turn && state.memory.began_with_ship;
  }
  return false;
}

int count_of(const State& state, Seat seat, const Count& per, const Task& text) {
  using enum Count::Of;
  const Player& player = state.players[seat];
  switch (per.of) {
    case nothing: return 1;
    case lost_base: return player.lost.size();
    case cost: return state.type(text.subject).cost;
    case distance: return std::abs(state.force);
    case in_play: return count_in_play(state, seat, seat, per.filter);
    case other_in_play: return count_in_play(state, seat, seat, per.filter, text.slot);
    case in_row: return count_in(state, state.row, seat, per.filter);
    case in_play_or_row:
      return count_in_play(state, seat, seat, per.filter) +
             count_in(state, state.row, seat, per.filter);
    case in_discard: return count_in(state, player.discard, seat, per.filter);
    case in_exile: return count_in(state, player.exile, seat, per.filter);
  }
  return 0;
}

/// What the bonus of the card at `giver`, or of the base, is worth now.
int bonus_value(const State& state, Seat seat, const AttackBonus& bonus, int giver,
                bool against_row) {
  if (bonus.against_row && !against_row) return 0;
  const Task text = Task::of(Step::text, Timing::use, Card::none, giver);
  const int amount = holds(state, seat, bonus.when, text) ? bonus.amount : bonus.otherwise;
  return counted(state, seat, amount, bonus.per, text);
}

/// What the constant bonuses of the base and of the cards in play add to the card at `slot`.
int bonuses_for(const State& state, Seat seat, int slot, bool against_row) {
  const Player& player = state.players[seat];
  const Card card = player.play[slot].card;
  const auto bonus_of = [&](Card giver, int place) {
    if (state.cards().glance(giver).gives == 0) return 0;
    const AttackBonus& bonus = state.type(giver).bonus;
    const bool applies =
        bonus.to_self ? place == slot : state.cards().fits(card, bonus.filter, seat);
    return applies ? bonus_value(state, seat, bonus, place, against_row) : 0;
  };
  int total = bonus_of(player.base, kNoSlot);
  for (int place = 0; place < player.play.size(); ++place) {
    total += bonus_of(player.play[place].card, place);
  }
  return total;
}

/// Of a ship or a neutral unit. Any group has the 1 attack that stands for a free card's 0.
int value_when_opened(const CardType& type) {
  return type.kind == Kind::ship ? type.hit_points : std::max<int>(1, type.cost);
}

/// The target value of a row card that any group may attack; else 0.
inline int value_for_any_group(const State& state, Card card) {
  const CardType& type = state.type(card);
  if (find_waiting(state, Op::mark_prize, card) >= 0) return type.hit_points;
  const bool neutrals =
      state.type(state.active().base).targets_neutrals && !state.memory.neutral_target_spent;
  // By table, since a processor cannot foresee a card's faction.
  std::array<int, 3> by_faction{type.target, type.target,
                                neutrals && type.kind == Kind::unit ? value_when_opened(type) : 0};
  by_faction[static_cast<int>(state.turn)] = 0;
  return by_faction[static_cast<int>(type.faction)];
}

bool has_opener(const State& state, Card target, bool must_be_committed) {
  return std::ranges::any_of(state.active().play, [&](const InPlay& entry) {
    return opens(state.type(entry.card), state.type(target)) &&
           (must_be_committed ? entry.status == Status::committed : entry.status != Status::spent);
  });
}

}  // namespace

bool passes(const State& state, Seat seat, const Condition& condition, const Task& text) {
  return is_so(state, seat, condition, text) != condition.negated;
}

int times_count(const State& state, Seat seat, int amount, const Count& per, const Task& text) {
  return std::min<int>(amount * count_of(state, seat, per, text), per.most);
}

int attack_of(const State& state, Seat seat, int slot, bool against_row) {
  return own_attack(state, state.players[seat].play[slot], against_row) +
         bonuses_for(state, seat, slot, against_row);
}

int group_attack(const State& state, bool against_row) {
  const auto& play = state.active().play;
  int total = 0;
  unsigned given = state.cards().glance(state.active().base).gives;
  unsigned taken = 0;
  for (const InPlay& entry : play) {
    const Glance& glance = state.cards().glance(entry.card);
    const int committed = static_cast<int>(entry.status == Status::committed);
    total += committed * own_attack(state, entry, against_row);
    given |= glance.gives;
    taken |= committed * glance.takes;
  }
  if ((given & taken) == 0) return total;
  for (int slot = 0; slot < play.size(); ++slot) {
    if (play[slot].status == Status::committed) {
      total += bonuses_for(state, state.turn, slot, against_row);
    }
  }
  return total;
}

bool group_opens(const State& state, Card target) {
  return state.cards().features.wider_targets && has_opener(state, target, true);
}

bool needs_opener(const State& state, Card target) {
  return state.cards().features.wider_targets && value_for_any_group(state, target) == 0;
}

int target_value(const State& state, Card card) {
  const int value = value_for_any_group(state, card);
  if (!state.cards().features.wider_targets || value > 0) return value;
  return has_opener(state, card, false) ? value_when_opened(state.type(card)) : 0;
}

int fleet_hit_points(const State& state, Seat seat) {
  int total = 0;
  for (const InPlay& entry : state.players[seat].play) {
    if (is_ship(state, entry.card))
      total += ship_hit_points(state, seat, entry.card) - entry.damage;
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

int discount_on(const State& state, Card card) {
  const CardSet& cards = state.cards();
  int total = 0;
  const auto add = [&](Card giver, bool spent) {
    const Discount& discount = cards[giver].discount;
    if (discount.amount > 0 && !spent && cards.fits(card, discount.filter, state.turn)) {
      total += discount.amount;
    }
  };
  add(state.active().base, state.memory.discount_spent);
  if (cards.features.discounts_in_play) {
    for (const InPlay& entry : state.active().play)
      add(entry.card, entry.has_spent(Once::discount));
  }
  for (const Waiting& waiting : state.memory.waiting) {
    const Effect& effect = cards.effects[waiting.effect];
    if (effect.op == Op::next_purchase && cards.fits(card, effect.filter, state.turn)) {
      total += effect.amount;
    }
  }
  return total;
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

const Effect& option_picked(const CardSet& cards, const Effect& pick, Move answer) {
  return *std::ranges::find_if(cards[pick.nested], [&](const Effect& option) {
    return answer.is_word() ? option.word == answer.word()
                            : !option.word && option.from.has(answer.zone);
  });
}

std::optional<Prompt> prompt_of(const State& state) {
  if (state.winner || state.pending.empty()) return std::nullopt;
  const Task& task = state.pending.back();
  const Effect* const effect =
      has_effect(task.step) ? &state.cards().effects[task.effect] : nullptr;
  int amount = task.amount;
  if (task.step == Step::pick_reserve) amount = (amount - 1) % kReserveSize + 1;
  if (effect != nullptr && effect->op == Op::pick) amount %= kPickedBit;
  return Prompt{task.step, task.source, task.timing, effect, amount, task.subject};
}

}  // namespace swdb
