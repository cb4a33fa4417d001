#pragma once

#include <algorithm>
#include <optional>

#include "engine/state.h"

// Questions about a position. They read only what the player on turn can see, so they work on the
// table of a view too.

namespace swdb {

/// The same as holds(), for a condition other than "always".
bool passes(const State& state, Seat seat, const Condition& condition, const Task& text);
/// The same as counted(), for a count of something.
int times_count(const State& state, Seat seat, int amount, const Count& per, const Task& text);

/// Whether `condition` holds for `seat`. `text` says where the card that asks is, and what "it" is.
inline bool holds(const State& state, Seat seat, const Condition& condition, const Task& text) {
  return condition.test == Condition::Test::always || passes(state, seat, condition, text);
}

/// `amount` for each of what `per` counts, up to its cap.
inline int counted(const State& state, Seat seat, int amount, const Count& per, const Task& text) {
  return per.of == Count::Of::nothing ? amount : times_count(state, seat, amount, per, text);
}

/// The present attack of the card at `slot` of `seat`'s cards in play.
int attack_of(const State& state, Seat seat, int slot, bool against_row = false);

/// The total of the committed cards.
int group_attack(const State& state, bool against_row = false);

/// What an attack by the player on turn must reach to defeat this row card; 0 if it is no target.
/// A card counts if a unit that has yet to attack would open it to its group.
int target_value(const State& state, Card card);

/// The resources that defeating a card gives in place of a reward: a neutral unit's cost.
inline int bounty_of(const CardType& type) {
  return type.faction == Faction::neutral && type.kind == Kind::unit ? type.cost : 0;
}

/// The hit points that a ship has in `owner`'s play, damage aside.
inline int ship_hit_points(const State& state, Seat owner, Card ship) {
  return state.type(ship).hit_points + state.type(state.players[owner].base).ship_hit_points;
}

/// The hit points left on all of `seat`'s ships.
int fleet_hit_points(const State& state, Seat seat);

/// The damage that would destroy `seat`'s base now, with what it would cancel; 0 with no base.
int base_hit_points(const State& state, Seat seat);

/// What the player on turn would take off a card's printed cost.
int discount_on(const State& state, Card card);

/// What the player on turn would pay to purchase a card now, from wherever. Paying off, and all
/// else that reads a cost, reads the printed one.
inline int price_of(const State& state, Card card) {
  const int cost = state.type(card).cost;
  return state.cards().features.bargains ? std::max(0, cost - discount_on(state, card)) : cost;
}

bool may_purchase(const State& state, Card card);
bool may_pay_off(const State& state, Card card);

/// The effect that would be carried out for this one now: itself, its `otherwise`, or none.
inline const Effect* effect_in_force(const State& state, const Effect& effect, const Task& text) {
  if (holds(state, state.actor(text), effect.when, text)) return &effect;
  return effect.otherwise.empty() ? nullptr : &state.cards().effects[effect.otherwise.first];
}

/// In the task of an Op::pick, `amount` has this bit, shifted by its place, for each option taken.
inline constexpr int kPickedBit = 0x100;

/// The option of an Op::pick that a legal answer takes.
const Effect& option_picked(const CardSet& cards, const Effect& pick, Move answer);

/// What the pending question is about.
struct Prompt {
  Step step;             ///< One of those that ask.
  Card source;           ///< The card that asks; none where the rules do.
  Timing timing;         ///< Of the source's ability.
  const Effect* effect;  ///< With Step::ask and Step::confirm only.
  int amount;            ///< Cards still to pick, or damage still to assign.
  Card subject;          ///< What the text calls "it", such as the purchase on offer; or none.
};

/// The pending question; none among the actions or after the end.
std::optional<Prompt> prompt_of(const State& state);

/// Why an action is unavailable.
enum class Obstacle : std::uint8_t {
  none,
  game_over,
  prompt_pending,  ///< A question must be answered first.
  not_offered,     ///< It is no answer to the question, or the card is not there.
  play_area_full,
  enemy_card,         ///< It cannot be purchased or paid off.
  pay_off_forbidden,  ///< By the pay_off option.
  too_few_resources,
  no_pilots_left,
  no_ability,
  already_used,
  ships_act_at_start,
  condition_unmet,  ///< The ability's `needs`.
  too_few_cards,    ///< In hand, for the ability's cost.
  no_effect,
  no_attack,
  already_committed,
  already_attacked,
  empty_group,
  not_a_target,
  ship_in_group,
  too_little_attack,
  no_card_for_cost,  ///< None that the ability's cost could move.
  closed_to_group,   ///< The unit that makes it a target is not in the group.
  free_pay_off,      ///< It costs nothing, and with no galaxy deck it could come back for ever.
};
template <>
inline constexpr auto kNames<Obstacle> = spellings(
    "none", "game_over", "prompt_pending", "not_offered", "play_area_full", "enemy_card",
    "pay_off_forbidden", "too_few_resources", "no_pilots_left", "no_ability", "already_used",
    "ships_act_at_start", "condition_unmet", "too_few_cards", "no_effect", "no_attack",
    "already_committed", "already_attacked", "empty_group", "not_a_target", "ship_in_group",
    "too_little_attack", "no_card_for_cost", "closed_to_group", "free_pay_off");

/// Obstacle::none exactly when the move is legal.
Obstacle why_not(const State& state, Move move);

/// Places in play, in rising order.
using Group = SmallVector<std::uint8_t, kMaxInPlay>;

/// The ready cards of the player on turn that could join an attack; units only, against the row.
Group ready_attackers(const State& state, bool against_row);

/// The ready units to add to the committed ones so as to defeat a row card with the least waste,
/// preferring those that gain from it. None if it cannot be done.
std::optional<Group> cheapest_group(const State& state, Card target);

}  // namespace swdb
