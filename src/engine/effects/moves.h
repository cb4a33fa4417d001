#pragma once

#include <algorithm>

#include "engine/effects/behaviour.h"

// Effects that move the cards that a player picks, or "it", or the card itself.

namespace swdb::effects {

/// Nobody takes in an enemy card, and starters never leave their owner.
inline bool may_go(const Scene& at, Card card, Zone from, Zone to) {
  constexpr Zones kOwned{Zone::hand, Zone::deck, Zone::discard, Zone::play};
  const CardType& type = at.state.type(card);
  if (kOwnPiles.has(to)) return kOwned.has(from) || type.faction != faction_of(opponent(at.seat));
  const bool given_up =
      to == Zone::enemy_discard || (kGalaxyZones.has(to) && !kGalaxyZones.has(from));
  return !given_up || type.supply != Supply::starter;
}

/// The cards on top of the player's deck that both have seen, `most` of them at most.
inline std::span<const Card> shown_cards(const Scene& at, int most) {
  const Player& player = at.player();
  return {player.deck.end() - std::min<int>(most, player.known_on_deck), player.deck.end()};
}

/// Whether a card that was named earlier still lies where it did.
inline bool is_there(const Scene& at, Spot spot) {
  const Player& player = at.player();
  switch (spot.zone) {
    case Zone::hand: return player.hand.contains(spot.card);
    case Zone::deck: return std::ranges::count(shown_cards(at, kMaxOwnedCards), spot.card) > 0;
    case Zone::discard: return player.discard.contains(spot.card);
    case Zone::exile: return player.exile.contains(spot.card);
    case Zone::galaxy_discard: return at.state.galaxy_discard.contains(spot.card);
    case Zone::play:
      return spot.place < player.play.size() && player.play[spot.place].card == spot.card;
    case Zone::row:
      return spot.place < at.state.row.size() && at.state.row[spot.place] == spot.card;
    default: return false;
  }
}

/// The place in play of a card like the one at `slot`, other than the effect's own; -1 if none.
inline int other_like(const Scene& at, int slot) {
  const auto& play = at.player().play;
  for (int other = slot; other < play.size(); ++other) {
    if (other != at.task.slot && play[other] == play[slot]) return other;
  }
  return -1;
}

/// The cards of a pile that an effect may pick from.
inline std::span<const Card> cards_at(const Scene& at, Zone zone) {
  switch (zone) {
    case Zone::hand: return at.player().hand;
    case Zone::deck: return shown_cards(at, at.task.place);
    case Zone::discard: return at.player().discard;
    case Zone::exile: return at.player().exile;
    case Zone::row: return at.state.row;
    case Zone::galaxy_discard: return at.state.galaxy_discard;
    case Zone::enemy_discard: return at.rival().discard;
    default: return {};
  }
}

/// A behaviour whose answers are the cards of the effect's filter and zones of which
/// `Self::takes(at, card, zone)` holds.
template <class Self>
struct PicksCard {  // NOLINT(bugprone-crtp-constructor-accessibility): it is never made
  static bool accepts(const Scene& at, Card card, Zone zone) {
    return at.fits(card) && Self::takes(at, card, zone);
  }
  static bool accepts_in_play(const Scene& at, int slot) {
    return accepts(at, at.player().play[slot].card, Zone::play) &&
           first_of_its_like(at.player(), slot) && other_like(at, slot) >= 0;
  }

  static bool would_act(const Scene& at) {
    for (const Zone zone : at.effect.from) {
      if (std::ranges::any_of(cards_at(at, zone),
                              [&](Card card) { return accepts(at, card, zone); }))
        return true;
      for (int slot = 0; zone == Zone::play && slot < at.player().play.size(); ++slot) {
        if (accepts_in_play(at, slot)) return true;
      }
    }
    return false;
  }
  static void offer(const Scene& at, MoveList& moves) {
    for (const Zone zone : at.effect.from) {
      add_choices(cards_at(at, zone), zone, moves,
                  [&](Card card) { return accepts(at, card, zone); });
      for (int slot = 0; zone == Zone::play && slot < at.player().play.size(); ++slot) {
        if (accepts_in_play(at, slot))
          moves.push_back(Move::on(Verb::choose, zone, at.player().play[slot].card, slot));
      }
    }
  }
};

/// Moves a card, after which the effect's `then` is about that card.
inline void move_card(Referee& referee, const Scene& at, Spot spot) {
  const Effect& effect = at.effect;
  const bool from_row = spot.zone == Zone::row;
  const bool refill_waits =
      from_row && !effect.then.empty() && at.state.cards()[effect.then][0].op == Op::fill_slot;
  if (refill_waits) referee.push(Step::refill, spot.place);
  if (!effect.then.empty()) {
    const Card moved = effect.to == Zone::exile ? plain(spot.card) : spot.card;
    referee.push_effects(at.about({moved, effect.to}).task, effect.then);
  }
  if (spot.zone == Zone::hand && effect.to == Zone::discard) {
    return referee.discard(at.seat, spot.card);
  }
  referee.table().transfer(at.seat, spot, effect.to, at.source());
  if (refill_waits) {
    referee.table().close_slot();
  } else if (from_row) {
    referee.refill();
  }
}

/// One card, or up to `amount`, of a filter, from some zones to a zone.
struct MoveCards : PicksCard<MoveCards> {
  static bool takes(const Scene& at, Card card, Zone zone) {
    return may_go(at, card, zone, at.effect.to) &&
           (!at.effect.paying || at.state.type(card).cost <= at.state.resources);
  }
  static bool may_skip(const Scene& at) {
    return at.amount() > 1 || (at.effect.to == Zone::exile && at.triggered());
  }
  static void answer(Referee& referee, const Scene& at, Move move) {
    referee.ask_again(at.task);
    if (at.effect.paying)
      referee.table().spend_resources(at.state.type(move.card).cost, at.source());
    Spot spot = spot_of(move);
    if (spot.zone == Zone::play) spot.place = other_like(at, spot.place);
    move_card(referee, at, spot);
  }
};

/// Exactly `amount` cards, as far as the hand has them.
struct DiscardOwn : MoveCards {
  static bool may_skip(const Scene& /*at*/) { return false; }
};

struct Borrow : MoveCards {
  static bool may_skip(const Scene& /*at*/) { return false; }
  static void answer(Referee& referee, const Scene& /*at*/, Move move) {
    referee.borrow(referee.table().take_from_row(move.index), Zone::row);
    referee.refill();
  }
};

/// Moves the card that `Which::spot` finds.
template <class Which>
struct Send {  // NOLINT(bugprone-crtp-constructor-accessibility): it is never made
  static bool would_act(const Scene& at) {
    const Spot spot = Which::spot(at);
    return spot.zone != at.effect.to && is_there(at, spot) &&
           may_go(at, spot.card, spot.zone, at.effect.to);
  }
  static void act(Referee& referee, const Scene& at) {
    if (would_act(at)) move_card(referee, at, Which::spot(at));
  }
};

struct SendIt : Send<SendIt> {
  static Spot spot(const Scene& at) { return at.it(); }
};

struct SendSelf : Send<SendSelf> {
  static Spot spot(const Scene& at) {
    const Card card = at.source();
    if (at.task.slot != kNoSlot) return {card, Zone::play, at.task.slot};
    switch (at.task.timing) {
      case Timing::on_purchase: {
        const Zone zone = zone_of(at.state.memory.last_landing);
        const bool lent = zone == Zone::hand && !at.player().hand.contains(card);
        return {lent ? borrowed(card) : card, zone};
      }
      case Timing::on_discarded:
      case Timing::on_destroyed: return {card, Zone::discard};
      case Timing::on_exiled: return {card, Zone::exile};
      default: return {};
    }
  }
};

/// Names a card as "it" for the `then`. Only cards with which that would do something are offered.
struct Choose : PicksCard<Choose>, NeverSkipped {
  static bool takes(const Scene& at, Card card, Zone zone) {
    const int place = zone == Zone::row ? at.state.row.find(card) : 0;
    return any_would_act(at.about({card, zone, place}), at.effect.then);
  }
  static void answer(Referee& referee, const Scene& at, Move move) {
    referee.push_effects(at.about(spot_of(move)).task, at.effect.then);
  }
};

/// Exchanges "it" with a card that the player picks in another zone.
struct Swap : PicksCard<Swap>, NeverSkipped {
  static bool takes(const Scene& at, Card card, Zone zone) {
    const Spot it = at.it();
    return zone != it.zone && !is_borrowed(card) && !is_borrowed(it.card) &&
           may_go(at, card, zone, it.zone) && may_go(at, it.card, it.zone, zone) &&
           is_there(at, it);
  }
  static void answer(Referee& referee, const Scene& at, Move move) {
    referee.table().swap(at.seat, at.it(), spot_of(move), at.source());
  }
};

/// The base holds a card of the opponent's discard pile until Release.
struct Hold : PicksCard<Hold>, NeverSkipped {
  static bool takes(const Scene& at, Card /*card*/, Zone /*zone*/) {
    return at.player().held == Card::none;
  }
  static void answer(Referee& referee, const Scene& at, Move move) {
    referee.state().players[at.seat].held = referee.table().take(at.seat, spot_of(move));
    referee.table().report(EventType::held, move.card);
  }
};

struct Release {
  static bool would_act(const Scene& at) { return at.player().held != Card::none; }
  static void act(Referee& referee, const Scene& at) {
    if (!would_act(at)) return;
    const Card card = std::exchange(referee.state().players[at.seat].held, Card::none);
    referee.table().put(at.seat, card, Zone::enemy_discard);
    referee.table().report({.type = EventType::released, .seat = at.seat, .card = card});
  }
};

}  // namespace swdb::effects
