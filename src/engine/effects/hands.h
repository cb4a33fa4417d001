#pragma once

#include <algorithm>

#include "engine/effects/behaviour.h"

// Effects on the player's deck and on either hand.

namespace swdb::effects {

struct Draw {
  static bool would_act(const Scene& at) {
    return !at.player().deck.empty() || !at.player().discard.empty();
  }
  static void act(Referee& referee, const Scene& at) { referee.table().draw(at.seat, at.amount()); }
};

/// Shows both players the top cards of the player's deck. The top one is "it" for the `then`.
struct Show {
  static bool would_act(const Scene& at) { return !at.player().deck.empty(); }
  static void act(Referee& referee, const Scene& at) {
    const int shown = referee.table().show_deck(at.seat, at.amount());
    if (shown == 0) return;
    referee.push_effects(at.about({at.player().deck.back(), Zone::deck, shown}).task,
                         at.effect.then);
  }
};

/// Exchanges a hand card with the deck's top card, showing neither.
struct SwapTop : NeverSkipped {
  static void offer(const Scene& at, MoveList& moves) {
    if (!at.player().deck.empty()) add_choices(at.player().hand, Zone::hand, moves, kAnyCard);
  }
  static void answer(Referee& referee, const Scene& at, Move move) {
    referee.table().swap_with_deck_top(at.seat, move.card);
  }
};

struct OpponentDiscards : AnsweredByOpponent, NeverSkipped {
  static bool would_act(const Scene& at) { return !at.rival().hand.empty(); }
  static void offer(const Scene& at, MoveList& moves) {
    add_choices(at.rival().hand, Zone::hand, moves, kAnyCard);
  }
  static void answer(Referee& referee, const Scene& at, Move move) {
    referee.ask_again(at.task);
    referee.discard(opponent(at.seat), move.card);
  }
};

struct OpponentDiscardsAtRandom : OpponentDiscards {
  /// Blind, the discard stays pending as a question: which card goes is chance.
  static bool prepare(Referee& referee, const Scene& at) {
    if (referee.table().blind()) return true;
    for (int left = std::min(at.amount(), at.rival().hand.size()); left > 0; --left) {
      referee.announce(Timing::on_opponent_discard);
      referee.table().discard_at_random(opponent(at.seat));
    }
    return false;
  }
};

/// The opponent discards a card, or skips and so allows the nested gain.
struct OpponentPicks : OpponentDiscards {
  static bool would_act(const Scene& at) { return !at.rival().hand.empty() || may_skip(at); }
  static bool may_skip(const Scene& at) { return any_would_act(at, at.effect.nested); }
  static void decline(Referee& referee, const Scene& at) {
    referee.push_effects(at.task, at.effect.nested);
  }
};

struct SeeHand {
  static bool would_act(const Scene& at) { return !at.rival().hand.empty(); }
  static void act(Referee& referee, const Scene& /*at*/) { referee.table().show_opponents_hand(); }
};

struct HandToDeck : NeverSkipped {
  static bool prepare(Referee& referee, const Scene& at) {
    if (at.rival().shown_in_hand < at.rival().hand.size()) referee.table().show_opponents_hand();
    return true;
  }
  static void offer(const Scene& at, MoveList& moves) {
    add_choices(at.rival().hand, Zone::enemy_hand, moves, kAnyCard);
  }
  static void answer(Referee& referee, const Scene& at, Move move) {
    const Seat other = opponent(at.seat);
    referee.table().put(other, referee.table().take(at.seat, spot_of(move)), Landing::deck);
    referee.table().report({.type = EventType::moved,
                            .seat = other,
                            .card = move.card,
                            .other = at.source(),
                            .from = Zone::hand,
                            .to = Zone::deck,
                            .audience = Audience::players});
  }
};

}  // namespace swdb::effects
