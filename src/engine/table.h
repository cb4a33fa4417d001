#pragma once

#include "engine/event.h"
#include "engine/state.h"

namespace swdb {

/// The hands that move cards and counters. Each change made here keeps the players' memories true
/// and is reported as an event; none of them asks a question or sets off a card's text.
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

  // Counters. Gains go to the player on turn, damage to their opponent.
  void gain_resources(int amount, Card source);
  void gain_force(int amount, Card source);
  void gain_attack(int slot, int amount);
  void repair(int amount, Card source);
  void damage_base(int amount);
  /// Returns the damage that the ship could not take.
  int damage_ship(int slot, int amount);
  void destroy_ship(int slot);

  // A player's cards.
  void draw(Seat seat, int count);
  void take_from_hand(Seat seat, Card card);
  /// Puts a card that both players have seen into one of the seat's piles.
  void put(Seat seat, Card card, Landing landing);
  void discard(Seat seat, Card card, bool at_random = false);
  void discard_at_random(Seat seat);
  void exile(Card card, Zone from, int slot = 0);
  void exile_borrowed();
  void show_opponents_hand();

  // The galaxy.
  /// Takes a card out of the row. Its slot waits for refill_row().
  Card take_from_row(int slot);
  void refill_row();
  void discard_from_row(int slot);
  void see_galaxy_top(int count);
  /// Kept unknown when blind, unless the player on turn knows it.
  Card show_galaxy_top();
  /// `card` is one of the top `among` cards; the others stay.
  void discard_from_galaxy_top(Card card, int among);
  void exchange_with_galaxy_top(int slot);
  void exchange_with_galaxy_discard(Card card, int slot);

 private:
  void record(const Event& event);
  void draw_one(Seat seat);
  void draw_blind(Seat seat);
  void rebuild_deck(Seat seat);
  Card deal_to_row();
  Audience ignorant_of_galaxy_top() const;

  State& state_;
  Events* events_;
  bool blind_;
};

/// Removes the topmost copy of `card`, which must be there.
template <class Cards>
void remove_topmost(Cards& pile, Card card) {
  int place = pile.size() - 1;
  while (pile[place] != card) --place;
  pile.take(place);
}

/// What each random stream is for; a seat's number is added to the first two.
enum class Purpose : std::uint8_t { deck = 0, reserve = 2, galaxy = 4, random_discard = 5 };

inline Stream stream_for(const State& state, Purpose purpose, int count, Seat seat = Seat::empire) {
  return {state.seed, static_cast<int>(purpose) + static_cast<int>(seat), count};
}

}  // namespace swdb
