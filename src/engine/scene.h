#pragma once

#include "engine/offers.h"
#include "engine/table.h"

namespace swdb {

/// An effect at the moment when it is weighed or carried out: all that its behaviour may look at.
struct Scene {
  Scene(const State& now, const Task& pending)
      : state(now),
        task(pending),
        effect(now.cards().effects[pending.effect]),
        seat(now.actor(pending)) {}

  const State& state;
  const Task task;
  const Effect& effect;
  const Seat seat;  ///< Who carries it out.

  const Player& player() const { return state.players[seat]; }
  const Player& rival() const { return state.players[opponent(seat)]; }
  Card source() const { return task.source; }
  /// Whether a reward or a trigger brought it about, and not the player's own wish.
  bool triggered() const { return task.timing != Timing::use; }

  /// The effect's amount, times whatever it counts.
  int amount() const { return counted(state, seat, effect.amount, effect.per, task); }
  bool fits(Card card) const { return state.cards().fits(card, effect.filter, seat); }

  /// The card that the text calls "it".
  Spot it() const { return {task.subject, task.where, task.place}; }

  /// The same moment for another effect of the same text.
  Scene with(const Effect& other) const {
    Task next = task;
    next.effect = static_cast<std::uint16_t>(task.effect + (&other - &effect));
    return {state, next, other, seat};
  }
  /// The same moment with another card as "it".
  Scene about(Spot spot) const {
    Task next = task;
    next.subject = spot.card;
    next.where = spot.zone;
    next.place = static_cast<std::uint8_t>(spot.place);
    return {state, next, effect, seat};
  }

 private:
  Scene(const State& now, const Task& pending, const Effect& its, Seat actor)
      : state(now), task(pending), effect(its), seat(actor) {}
};

// What an effect's behaviour says: effects.cpp.

/// Whether it puts a question of its own.
bool asks(Op op);
bool is_answered_by_opponent(Op op);
/// Whether carrying it out now would change or show anything, its condition aside.
bool would_act(const Scene& at);
/// The same for any of some effects of its text, with their conditions.
bool any_would_act(const Scene& at, EffectList effects);
/// Whether its question has an answer besides "skip".
bool has_answers(const Scene& at);
/// Adds the answers to its question, "skip" aside.
void offer(const Scene& at, MoveList& moves);
bool may_skip(const Scene& at);

}  // namespace swdb
