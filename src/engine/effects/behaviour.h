#pragma once

#include <concepts>

#include "engine/referee.h"
#include "engine/scene.h"

// The behaviour of an effect is a struct of static functions, named by its row in
// cards/effects.def. It is either Immediate or Asking, and nothing else compiles.
//
// Pending work is a stack. So a behaviour first pushes what is to follow, then changes the table,
// and refills the row last: each of those may leave a text or a question on top.

namespace swdb::effects {

template <class Behaviour>
concept SaysIfItWouldAct = requires(const Scene& at) {
  { Behaviour::would_act(at) } -> std::same_as<bool>;
};

template <class Behaviour>
concept Immediate = SaysIfItWouldAct<Behaviour> &&
                    requires(Referee& referee, const Scene& at) { Behaviour::act(referee, at); };

/// It would act if it has an answer to offer, or Declines. A `would_act` may say so more quickly.
template <class Behaviour>
concept Asking = requires(Referee& referee, const Scene& at, MoveList& moves, Move move) {
  Behaviour::offer(at, moves);
  { Behaviour::may_skip(at) } -> std::same_as<bool>;
  Behaviour::answer(referee, at, move);
};

// What a behaviour may add.

/// Does what comes before the question, and returns whether to ask it.
template <class Behaviour>
concept Prepares = requires(Referee& referee, const Scene& at) {
  { Behaviour::prepare(referee, at) } -> std::same_as<bool>;
};

/// Does something when its question is skipped.
template <class Behaviour>
concept Declines = requires(Referee& referee, const Scene& at) { Behaviour::decline(referee, at); };

/// As a trigger, it asks first whenever it would hurt the player.
template <class Behaviour>
concept MayHurt = requires(const Scene& at) {
  { Behaviour::hurts(at) } -> std::same_as<bool>;
};

/// Behaviours derive from these.
struct AnsweredByOpponent {};
struct NeverSkipped {
  static bool may_skip(const Scene& /*at*/) { return false; }
};
struct AlwaysSkippable {
  static bool may_skip(const Scene& /*at*/) { return true; }
};

constexpr Spot spot_of(Move move) { return {move.card, move.zone, move.index}; }

}  // namespace swdb::effects
