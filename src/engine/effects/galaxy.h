#pragma once

#include <algorithm>

#include "engine/effects/moves.h"

// Effects on the row and the galaxy's piles.

namespace swdb::effects {

/// `amount` damage to the base for each row card of the filter, which are then discarded.
struct PurgeRow {
  static bool would_act(const Scene& at) {
    return std::ranges::any_of(at.state.row, [&](Card card) { return at.fits(card); });
  }
  static void act(Referee& referee, const Scene& at) {
    unsigned slots = 0;
    for (int slot = 0; slot < at.state.row.size(); ++slot) {
      slots |= static_cast<unsigned>(at.fits(at.state.row[slot])) << slot;
    }
    referee.push(Step::clear_slots, static_cast<int>(slots));
    referee.table().damage_base(opponent(at.seat), at.amount() * std::popcount(slots));
  }
};

/// Asks for the galaxy discard, and leaves Step::exchange_row to ask for the row card.
struct ExchangeDiscard : AlwaysSkippable {
  static void offer(const Scene& at, MoveList& moves) {
    if (at.state.row.empty()) return;
    add_choices(at.state.galaxy_discard, Zone::galaxy_discard, moves,
                [&](Card card) { return at.fits(card); });
  }
  static void answer(Referee& referee, const Scene& at, Move move) {
    Task next = Task::of(Step::exchange_row, at.task.timing, at.source(), at.task.slot);
    next.subject = move.card;
    next.amount = 1;
    referee.table().push(next);
  }
};

struct ExchangeTop : AlwaysSkippable {
  static void offer(const Scene& at, MoveList& moves) {
    if (!at.state.galaxy_deck.empty()) add_choices(at.state.row, Zone::row, moves, kAnyCard);
  }
  static void answer(Referee& referee, const Scene& /*at*/, Move move) {
    referee.table().exchange_with_galaxy_top(move.index);
  }
};

struct Look {
  static bool would_act(const Scene& at) { return !at.state.galaxy_deck.empty(); }
  static void act(Referee& referee, const Scene& at) {
    if (would_act(at)) referee.table().see_galaxy_top(1);
  }
};

/// Shows the galaxy deck's top card. Own: the nested gain. Enemy: it is discarded.
struct Scout : Look {
  static void act(Referee& referee, const Scene& at) {
    const Card card = would_act(at) ? referee.table().show_galaxy_top() : kUnknown;
    const Faction faction = at.state.type(card).faction;
    if (faction == faction_of(at.seat)) referee.push_effects(at.task, at.effect.nested);
    if (faction == faction_of(opponent(at.seat))) referee.table().discard_from_galaxy_top(card, 1);
  }
};

/// Sees the galaxy deck's top two in secret, and discards one.
struct Sift : NeverSkipped {
  static bool prepare(Referee& referee, const Scene& at) {
    if (at.state.galaxy_deck.size() >= 2) referee.table().see_galaxy_top(2);
    return true;
  }
  static void offer(const Scene& at, MoveList& moves) {
    const GalaxyPile& deck = at.state.galaxy_deck;
    if (deck.size() < 2) return;
    add_choices(std::array{deck.back(), deck[deck.size() - 2]}, Zone::galaxy_deck, moves, kAnyCard);
  }
  static void answer(Referee& referee, const Scene& /*at*/, Move move) {
    referee.table().discard_from_galaxy_top(move.card, 2);
  }
};

/// Discards from the galaxy deck until a card of the filter has gone, which is "it" for the `then`.
struct Dig : Look {
  static void act(Referee& referee, const Scene& at) {
    while (would_act(at)) {
      const Card card = referee.table().mill_galaxy();
      if (card == kUnknown) return;
      if (!at.fits(card)) continue;
      return referee.push_effects(at.about({card, Zone::galaxy_discard}).task, at.effect.then);
    }
  }
};

/// Fills the slot whose Step::refill is pending with a card other than the one that left it.
struct FillSlot : PicksCard<FillSlot>, NeverSkipped {
  static bool takes(const Scene& at, Card card, Zone zone) {
    const bool just_left = card == at.task.subject && zone == at.task.where &&
                           std::ranges::count(cards_at(at, zone), card) == 1;
    return !at.state.row.full() && !just_left && may_go(at, card, zone, Zone::row);
  }
  static void answer(Referee& referee, const Scene& at, Move move) {
    const int slot = std::min(referee.cancel_refill(), at.state.row.size());
    referee.push_effects(at.about({move.card, Zone::row, slot}).task, at.effect.then);
    referee.table().fill_slot(slot, spot_of(move));
  }
};

}  // namespace swdb::effects
