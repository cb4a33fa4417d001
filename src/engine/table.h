#pragma once

#include <algorithm>

#include "engine/event.h"
#include "engine/state.h"

namespace swdb {

/// A card and where it lies. `place` counts only in the row and in play.
struct Spot {
  Card card = Card::none;
  Zone zone = Zone::none;
  int place = 0;
};

/// The hands that move cards and counters. Each change made here keeps the players' memories true
/// and is reported as an event. None asks a question or carries out a card's text: one that it sets
/// off is left on State::pending.
class Table {
 public:
  Table(State& state, Events* events, bool blind) : state_(state), events_(events), blind_(blind) {}

  bool blind() const { return blind_; }

  void report(const Event& event) {
    if (events_ != nullptr) [[unlikely]] {
      record(event);
    }
  }
  /// The most usual event: the player on turn did something with a card.
  void report(EventType type, Card card, int amount = 0) {
    if (events_ != nullptr) [[unlikely]] {
      record({.type = type, .seat = state_.turn, .card = card, .amount = amount});
    }
  }

  void lay_out();
  void deal();

  /// No card set nests its texts deeply enough to fill the stack; a made-up position might.
  void push(const Task& task) {
    if (!state_.pending.full()) state_.pending.push_back(task);
  }

  // Counters. Without a seat, gains go to the player on turn and damage to their opponent.
  void gain_resources(int amount, Card source) {
    state_.resources =
        static_cast<std::int16_t>(std::min(state_.resources + amount, kMaxResources));
    if (events_ != nullptr && amount > 0) [[unlikely]] {
      record({.type = EventType::gained_resources,
              .seat = state_.turn,
              .other = source,
              .amount = amount});
    }
  }
  void spend_resources(int amount, Card source);
  void keep_resources(Seat seat, int amount, Card source);
  void regain_resources();
  void gain_force(Seat seat, int amount, Card source);
  void balance(Seat seat, int spaces, Card source);
  void gain_attack(int slot, int amount);
  void repair(Seat seat, int amount, Card source);
  void damage_base(Seat owner, int amount);
  /// Returns the damage that the ship could not take.
  int damage_ship(int slot, int amount);
  void destroy_ship(Seat owner, int slot);

  // A player's cards.
  void draw(Seat seat, int count);
  void take_from_hand(Seat seat, Card card);
  /// Puts a card that both players have seen into one of the seat's piles.
  void put(Seat seat, Card card, Landing landing);
  void discard(Seat seat, Card card, bool at_random = false);
  void discard_at_random(Seat seat);
  void exile(Seat seat, Spot spot);
  void exile_borrowed();
  void show_opponents_hand();
  /// Returns how many cards on top of the deck are then shown: none if, blind, they are unknown.
  int show_deck(Seat seat, int count);
  void swap_with_deck_top(Seat seat, Card card);

  // Between any zones, as `seat` sees them. A row slot that is left empty waits for refill_row().
  Card take(Seat seat, Spot spot);
  void put(Seat seat, Card card, Zone zone);
  /// Moves a card openly by the text of `source`, or exiles or discards it if that is what it is.
  void transfer(Seat seat, Spot spot, Zone to, Card source);
  /// Each takes the other's place. At most one is in the row.
  void swap(Seat seat, Spot one, Spot other, Card source);

  // The galaxy.
  /// Takes a card out of the row. Its slot waits for refill_row().
  Card take_from_row(int slot);
  void refill_row();
  /// Closes up the empty slot, for a question that comes before its refill. Returns its place.
  int close_slot();
  void fill_slot(int slot, Spot spot);
  void see_galaxy_top(int count);
  /// Kept unknown when blind, unless the player on turn knows it.
  Card show_galaxy_top();
  /// `card` is one of the top `among` cards; the others stay.
  void discard_from_galaxy_top(Card card, int among);
  void exchange_with_galaxy_top(int slot);
  /// Discards the top card for all to see. Blind, an unknown one stays, and kUnknown is returned.
  Card mill_galaxy();

 private:
  void record(const Event& event);
  void set_off(Timing timing, Seat seat, Card card);
  void lose_base(Seat owner);
  Card take_from_play(Seat seat, int slot);
  Card take_from_deck(Seat seat, int place);
  void draw_one(Seat seat);
  void draw_blind(Seat seat);
  void rebuild_deck(Seat seat);
  Card deal_to_row();
  Audience ignorant_of_galaxy_top() const;

  State& state_;
  Events* events_;
  bool blind_;
};

/// The place of the topmost copy of `card`, which must be there.
template <class Cards>
int topmost(const Cards& pile, Card card) {
  int place = pile.size() - 1;
  while (pile[place] != card) --place;
  return place;
}

template <class Cards>
void remove_topmost(Cards& pile, Card card) {
  pile.take(topmost(pile, card));
}

/// What each random stream is for; a seat's number is added to the first two.
enum class Purpose : std::uint8_t { deck = 0, reserve = 2, galaxy = 4, random_discard = 5 };

inline Stream stream_for(const State& state, Purpose purpose, int count, Seat seat = Seat::first) {
  return {state.seed, static_cast<int>(purpose) + static_cast<int>(seat), count};
}

}  // namespace swdb
