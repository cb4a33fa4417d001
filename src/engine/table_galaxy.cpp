#include <algorithm>
#include <utility>

#include "base/random.h"
#include "engine/table.h"

namespace swdb {
namespace {

void know_galaxy_top(Player& player, int count) {
  player.known_on_galaxy = static_cast<std::uint8_t>(std::max<int>(player.known_on_galaxy, count));
}

}  // namespace

Audience Table::ignorant_of_galaxy_top() const {
  const bool first = state_.players[Seat::first].known_on_galaxy == 0;
  const bool second = state_.players[Seat::second].known_on_galaxy == 0;
  if (first == second) return first ? Audience::players : Audience::nobody;
  return only(first ? Seat::first : Seat::second);
}

Card Table::take_from_row(int slot) {
  const Card card = std::exchange(state_.row[slot], Card::none);
  // A mark on a ship lapses as it leaves. Copies are interchangeable, so it is on the last of them.
  auto& waiting = state_.memory.waiting;
  for (int index = waiting.size() - 1; index >= 0; --index) {
    if (waiting[index].card == card && !state_.row.contains(card) &&
        state_.cards().effects[waiting[index].effect].op == Op::mark_prize) {
      waiting.take(index);
    }
  }
  return card;
}

Card Table::deal_to_row() {
  if (blind_ && state_.active().known_on_galaxy == 0) return Card::none;
  if (state_.galaxy_deck.empty()) {
    if (state_.galaxy_discard.empty()) return Card::none;
    state_.galaxy_deck = state_.galaxy_discard;
    state_.galaxy_discard.clear();
    Stream stream = stream_for(state_, Purpose::galaxy, state_.galaxy_shuffles++);
    shuffle(state_.galaxy_deck, stream);
    report(EventType::galaxy_shuffled, Card::none, state_.galaxy_deck.size());
  }
  const Card card = state_.galaxy_deck.pop_back();
  report({.type = EventType::row_refilled,
          .seat = state_.turn,
          .card = card,
          .news = ignorant_of_galaxy_top()});
  for (Player& player : state_.players.values) {
    if (player.known_on_galaxy > 0) --player.known_on_galaxy;
  }
  return card;
}

void Table::refill_row() {
  auto& row = state_.row;
  if (const int slot = row.find(Card::none); slot >= 0) {
    row[slot] = deal_to_row();
    if (row[slot] == Card::none) row.take(slot);
  }
  while (!row.full()) {
    const Card card = deal_to_row();
    if (card == Card::none) break;
    row.push_back(card);
  }
}

int Table::close_slot() {
  const int slot = state_.row.find(Card::none);
  state_.row.take(slot);
  return slot;
}

void Table::fill_slot(int slot, Spot spot) {
  state_.row.insert(std::min(slot, state_.row.size()), take(state_.turn, spot));
  report(
      {.type = EventType::slot_filled, .seat = state_.turn, .card = spot.card, .from = spot.zone});
}

void Table::see_galaxy_top(int count) {
  if (blind_) return;
  Player& player = state_.active();
  for (int depth = 0; depth < count; ++depth) {
    report({.type = EventType::galaxy_seen,
            .seat = state_.turn,
            .card = state_.galaxy_deck[state_.galaxy_deck.size() - 1 - depth],
            .audience = only(state_.turn),
            .news = depth < player.known_on_galaxy ? Audience::nobody : only(state_.turn)});
  }
  know_galaxy_top(player, count);
}

Card Table::show_galaxy_top() {
  if (blind_ && state_.active().known_on_galaxy == 0) return kUnknown;
  const Card card = state_.galaxy_deck.back();
  report({.type = EventType::galaxy_shown,
          .seat = state_.turn,
          .card = card,
          .news = ignorant_of_galaxy_top()});
  for (Player& player : state_.players.values) know_galaxy_top(player, 1);
  return card;
}

void Table::discard_from_galaxy_top(Card card, int among) {
  const bool was_top = state_.galaxy_deck.back() == card;
  for (Player& player : state_.players.values) {
    // Knowing only the top one of two, a player can be sure that it stayed if another card left.
    if (player.known_on_galaxy >= among || (was_top && player.known_on_galaxy > 0)) {
      --player.known_on_galaxy;
    }
  }
  remove_topmost(state_.galaxy_deck, card);
  state_.galaxy_discard.push_back(card);
  report({.type = EventType::galaxy_discarded,
          .seat = state_.turn,
          .card = card,
          .from = Zone::galaxy_deck});
}

void Table::exchange_with_galaxy_top(int slot) {
  std::swap(state_.row[slot], state_.galaxy_deck.back());
  report({.type = EventType::exchanged,
          .seat = state_.turn,
          .card = state_.row[slot],
          .other = state_.galaxy_deck.back(),
          .from = Zone::galaxy_deck,
          .news = ignorant_of_galaxy_top()});
  for (Player& player : state_.players.values) know_galaxy_top(player, 1);
}

Card Table::mill_galaxy() {
  if (blind_ && state_.active().known_on_galaxy == 0) return kUnknown;
  const Card card = state_.galaxy_deck.pop_back();
  state_.galaxy_discard.push_back(card);
  report({.type = EventType::galaxy_discarded,
          .seat = state_.turn,
          .card = card,
          .from = Zone::galaxy_deck,
          .news = ignorant_of_galaxy_top()});
  for (Player& player : state_.players.values) {
    if (player.known_on_galaxy > 0) --player.known_on_galaxy;
  }
  return card;
}

}  // namespace swdb
