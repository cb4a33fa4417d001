#pragma once

#include <optional>

#include "engine/state.h"

// Questions about a position. They read only what the player on turn can see, so they work on the
// table of a view too.

namespace swdb {

/// Whether `condition` holds for `seat`. `slot` is the place in play of the card that asks.
bool holds(const State& state, Seat seat, const Condition& condition, int slot = kNoSlot);

/// The present attack of the card at `slot` of `seat`'s cards in play.
int attack_of(const State& state, Seat seat, int slot, bool against_row = false);

/// The total of the committed cards.
int group_attack(const State& state, bool against_row = false);

/// What an attack by the player on turn must reach to defeat this row card; 0 if it is no target.
int target_value(const State& state, Card card);

/// The hit points left on all of `seat`'s ships.
int fleet_hit_points(const State& state, Seat seat);

/// The damage that would destroy `seat`'s base now, with what it would cancel; 0 with no base.
int base_hit_points(const State& state, Seat seat);

bool may_purchase(const State& state, Card card);
bool may_pay_off(const State& state, Card card);

/// The effect that would be carried out for this one now: itself, its `otherwise`, or none.
const Effect* effect_in_force(const State& state, const Effect& effect, int slot);

/// What the pending question is about.
struct Prompt {
  Step step;             ///< One of those that ask.
  Card source;           ///< The card that asks; none where the rules do.
  Timing timing;         ///< Of the source's ability.
  const Effect* effect;  ///< With Step::ask only.
  int amount;            ///< Cards still to pick, or damage still to assign.
  Card subject;          ///< The purchase on offer, the card to exchange, or none.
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
};
template <>
inline constexpr auto kNames<Obstacle> =
    spellings("none", "game_over", "prompt_pending", "not_offered", "play_area_full", "enemy_card",
              "pay_off_forbidden", "too_few_resources", "no_pilots_left", "no_ability",
              "already_used", "ships_act_at_start", "condition_unmet", "too_few_cards", "no_effect",
              "no_attack", "already_committed", "already_attacked", "empty_group", "not_a_target",
              "ship_in_group", "too_little_attack");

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
