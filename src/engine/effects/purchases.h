#pragma once

#include "engine/effects/moves.h"

// Effects that purchase or pay.

namespace swdb::effects {

struct PurchaseFree : PicksCard<PurchaseFree> {
  static bool takes(const Scene& at, Card card, Zone /*zone*/) {
    return may_purchase(at.state, card);
  }
  static bool may_skip(const Scene& at) { return at.triggered(); }
  static void answer(Referee& referee, const Scene& at, Move move) {
    referee.purchase(spot_of(move), 0, at.effect.landing);
  }
};

/// A purchase at its price, out of any pile.
struct Buy : PicksCard<Buy> {
  static bool takes(const Scene& at, Card card, Zone /*zone*/) {
    return may_purchase(at.state, card) && price_of(at.state, card) <= at.state.resources;
  }
  static bool may_skip(const Scene& at) { return at.triggered(); }
  static void answer(Referee& referee, const Scene& at, Move move) {
    referee.purchase(spot_of(move), price_of(at.state, move.card), at.effect.landing);
  }
};

/// Offers to move the purchase just made onto the deck, or into hand as a borrowed card.
struct MovePurchase : AlwaysSkippable {
  static void offer(const Scene& at, MoveList& moves) {
    const TurnMemory& memory = at.state.memory;
    const bool on_deck = memory.last_landing == Landing::deck;
    const Pile& pile = on_deck ? at.player().deck : at.player().discard;
    if (memory.last_landing < at.effect.landing && !pile.empty() &&
        pile.back() == memory.last_purchase && (!on_deck || at.player().known_on_deck > 0)) {
      moves.push_back(Move::choose(at.effect.landing == Landing::hand ? Word::hand : Word::deck));
    }
  }
  static void answer(Referee& referee, const Scene& at, Move /*move*/) {
    TurnMemory& memory = referee.state().memory;
    const Spot spot{memory.last_purchase, zone_of(memory.last_landing)};
    memory.last_landing = at.effect.landing;
    if (at.effect.landing == Landing::hand) {
      referee.borrow(referee.table().take(at.seat, spot), spot.zone);
    } else {
      referee.table().transfer(at.seat, spot, Zone::deck, at.source());
    }
  }
};

/// May pay `amount` resources for the `then`.
struct Pay : AlwaysSkippable {
  static void offer(const Scene& at, MoveList& moves) {
    if (at.state.resources >= at.amount() && any_would_act(at, at.effect.then)) {
      moves.push_back(Move::choose(Word::yes));
    }
  }
  static void answer(Referee& referee, const Scene& at, Move /*move*/) {
    referee.push_effects(at.task, at.effect.then);
    referee.table().spend_resources(at.amount(), at.source());
  }
};

/// May pay up to `amount` resources, one at a time, and has the `then` for each.
struct PayUpTo : AlwaysSkippable {
  static void offer(const Scene& at, MoveList& moves) {
    if (at.state.resources > 0 && any_would_act(at, at.effect.then)) {
      moves.push_back(Move::choose(Word::resources));
    }
  }
  static void answer(Referee& referee, const Scene& at, Move /*move*/) {
    referee.ask_again(at.task);
    referee.push_effects(at.task, at.effect.then);
    referee.table().spend_resources(1, at.source());
  }
};

}  // namespace swdb::effects
