// Moving a card between any two zones.
#include <algorithm>
#include <utility>

#include "engine/table.h"

namespace swdb {

Card Table::take_from_play(Seat seat, int slot) {
  // Pending tasks name the cards of the player on turn by their places, which now shift.
  for (Task& task : state_.pending) {
    if (seat != state_.turn) break;
    if (task.step == Step::watchers && task.amount > slot) --task.amount;
    if (task.slot != kNoSlot && task.slot >= slot) {
      task.slot = task.slot == slot ? kNoSlot : task.slot - 1;
    }
  }
  return state_.players[seat].play.take(slot).card;
}

Card Table::take_from_deck(Seat seat, int place) {
  Player& player = state_.players[seat];
  const int depth = player.deck.size() - 1 - place;
  if (depth < player.known_on_deck) {
    --player.known_on_deck;
  } else if (depth < player.known_on_deck + player.secret_on_deck) {
    --player.secret_on_deck;
  }
  const Card card = player.deck.take(place);
  player.owed = static_cast<std::uint8_t>(std::min<int>(player.owed, player.deck.size()));
  return card;
}

Card Table::take(Seat seat, Spot spot) {
  Player& player = state_.players[seat];
  switch (spot.zone) {
    case Zone::hand: take_from_hand(seat, spot.card); break;
    case Zone::deck: take_from_deck(seat, topmost(player.deck, spot.card)); break;
    case Zone::discard: remove_topmost(player.discard, spot.card); break;
    case Zone::exile: remove_topmost(player.exile, spot.card); break;
    case Zone::play: take_from_play(seat, spot.place); break;
    case Zone::row: take_from_row(spot.place); break;
    case Zone::pilots: --state_.pilots; break;
    case Zone::galaxy_discard: remove_topmost(state_.galaxy_discard, spot.card); break;
    case Zone::enemy_hand: take_from_hand(opponent(seat), spot.card); break;
    case Zone::enemy_discard:
      remove_topmost(state_.players[opponent(seat)].discard, spot.card);
      break;
    default: assert(false);
  }
  return spot.card;
}

void Table::put(Seat seat, Card card, Zone zone) {
  switch (zone) {
    case Zone::hand: put(seat, card, Landing::hand); break;
    case Zone::deck: put(seat, card, Landing::deck); break;
    case Zone::discard: put(seat, card, Landing::discard); break;
    case Zone::exile: state_.players[seat].exile.push_back(plain(card)); break;
    case Zone::enemy_discard: put(opponent(seat), card, Landing::discard); break;
    case Zone::galaxy_discard: state_.galaxy_discard.push_back(card); break;
    case Zone::galaxy_deck:
      state_.galaxy_deck.push_back(card);
      for (Player& player : state_.players.values) ++player.known_on_galaxy;
      break;
    default: assert(false);
  }
}

void Table::exile(Seat seat, Spot spot) {
  state_.players[seat].exile.push_back(plain(take(seat, spot)));
  report({.type = EventType::exiled, .seat = seat, .card = spot.card, .from = spot.zone});
  if (seat == state_.turn) state_.memory.has_exiled = state_.cards().features.long_memory;
  set_off(Timing::on_exiled, seat, plain(spot.card));
}

void Table::transfer(Seat seat, Spot spot, Zone to, Card source) {
  // A borrowed card would be exiled at the turn's end wherever it was: it never changes hands.
  if (to == Zone::exile || (is_borrowed(spot.card) && !kOwnPiles.has(to))) return exile(seat, spot);
  if (spot.zone == Zone::hand && to == Zone::discard) return discard(seat, spot.card);
  put(seat, take(seat, spot), to);
  if (spot.zone == Zone::row && to == Zone::galaxy_discard) {
    report(
        {.type = EventType::galaxy_discarded, .seat = seat, .card = spot.card, .from = Zone::row});
  } else {
    report({.type = EventType::moved,
            .seat = seat,
            .card = spot.card,
            .other = source,
            .from = spot.zone,
            .to = to});
  }
}

void Table::swap(Seat seat, Spot one, Spot other, Card source) {
  if (other.zone == Zone::row) std::swap(one, other);
  take(seat, one);
  take(seat, other);
  put(seat, one.card, other.zone);
  if (one.zone == Zone::row) {
    state_.row[one.place] = other.card;
    report({.type = EventType::exchanged,
            .seat = seat,
            .card = other.card,
            .other = one.card,
            .from = other.zone});
    return;
  }
  put(seat, other.card, one.zone);
  for (const auto& [spot, to] : {std::pair{one, other.zone}, {other, one.zone}}) {
    report({.type = EventType::moved,
            .seat = seat,
            .card = spot.card,
            .other = source,
            .from = spot.zone,
            .to = to});
  }
}

}  // namespace swdb
