#pragma once

#include <algorithm>

#include "engine/effects/behaviour.h"

// Effects that wait in the turn's memory. The action that each waits for looks it up there.

namespace swdb::effects {

inline bool has_room_to_wait(const Scene& at) { return !at.state.memory.waiting.full(); }

inline void wait(Referee& referee, const Scene& at, Card about = Card::none) {
  if (has_room_to_wait(at)) referee.state().memory.waiting.push_back({at.task.effect, about});
}

struct NextPurchaseToDeck {
  static bool would_act(const Scene& at) { return !at.state.memory.next_purchase_to_deck; }
  static void act(Referee& referee, const Scene& /*at*/) {
    referee.state().memory.next_purchase_to_deck = true;
    referee.table().report(EventType::next_purchase_to_deck, Card::none);
  }
};

/// The turn's next purchase of the filter costs `amount` less, and goes to `landing`.
struct NextPurchase {
  /// Discounts add up, but the same landing twice is no better than once.
  static bool would_act(const Scene& at) {
    const Effect& effect = at.effect;
    const auto same = [&](const Waiting& waiting) {
      const Effect& other = at.state.cards().effects[waiting.effect];
      return other.op == effect.op && other.filter == effect.filter &&
             other.landing == effect.landing;
    };
    return has_room_to_wait(at) &&
           (effect.amount > 0 || std::ranges::none_of(at.state.memory.waiting, same));
  }
  static void act(Referee& referee, const Scene& at) {
    if (would_act(at)) wait(referee, at);
  }
};

/// The turn's next refill is the nested FillSlot.
struct NextRefill {
  static bool would_act(const Scene& at) {
    return has_room_to_wait(at) && find_waiting(at.state, Op::next_refill) < 0;
  }
  static void act(Referee& referee, const Scene& at) {
    if (would_act(at)) wait(referee, at);
  }
};

/// The next copy of "it" that is played this turn has `amount` more attack against the row.
struct RowAttack {
  static bool would_act(const Scene& at) { return has_room_to_wait(at); }
  static void act(Referee& referee, const Scene& at) { wait(referee, at, at.task.subject); }
};

/// "It", a row ship, is a target this turn, and beating it captures it.
struct MarkPrize {
  static bool would_act(const Scene& at) {
    const Card ship = at.task.subject;
    return has_room_to_wait(at) && is_ship(at.state, ship) && at.state.row.contains(ship);
  }
  static void act(Referee& referee, const Scene& at) {
    if (!would_act(at)) return;
    wait(referee, at, at.task.subject);
    referee.table().report(EventType::marked, at.task.subject);
  }
};

}  // namespace swdb::effects
