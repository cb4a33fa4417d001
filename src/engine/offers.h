#pragma once

#include "engine/queries.h"

// What the engine offers, shared by the code that lists moves and the code that makes them.

namespace swdb {

/// The bases of a seat's faction that are neither in play nor lost.
Bases unplayed_bases(const State& state, Seat seat);

Seat chooser(const State& state, const Task& task);

/// Adds the answers to a task that asks, "skip" aside.
void add_answers(const State& state, const Task& task, MoveList& moves);
bool may_skip(const State& state, const Task& task);

/// Adds the opponent's ships as answers, and a "chip" where that would split `damage_to_split`.
void add_enemy_ships(const State& state, MoveList& moves, int damage_to_split = 0);

/// The place in the turn's memory of a waiting effect of this kind and card; -1 if there is none.
inline int find_waiting(const State& state, Op op, Card card = Card::none) {
  const auto& waiting = state.memory.waiting;
  for (int index = 0; index < waiting.size(); ++index) {
    if (waiting[index].card == card && state.cards().effects[waiting[index].effect].op == op) {
      return index;
    }
  }
  return -1;
}

/// Whether this unit opens a row card as a target to the group that it is in.
inline bool opens(const CardType& unit, const CardType& target) {
  if (target.kind == Kind::ship) return unit.targets_ships;
  return unit.targets_neutrals && target.faction == Faction::neutral;
}
/// Whether a committed unit does.
bool group_opens(const State& state, Card target);
/// Whether only such a unit makes `target` a target.
bool needs_opener(const State& state, Card target);

inline bool is_closed_to_group(const State& state, Card card) {
  return needs_opener(state, card) && !group_opens(state, card);
}

/// A free card could come back to be paid off again and again.
inline bool pays_off_for_ever(const State& state, Card card) {
  return state.cards().features.bargains && state.type(card).cost == 0 && state.galaxy_deck.empty();
}

inline bool acts_among_actions(const State& state, const CardType& type) {
  return type.kind != Kind::ship || state.rules.ship_abilities == ShipAbilities::anytime;
}

/// Why the `use` ability of `card`, at `slot` or the base, cannot be used, whatever the moment.
Obstacle use_obstacle(const State& state, Card card, int slot);

/// Whether no earlier card in play is interchangeable with this one.
inline bool first_of_its_like(const Player& player, int slot) {
  return player.play.find(player.play[slot]) == slot;
}

/// A card's attack without constant bonuses.
inline int own_attack(const State& state, const InPlay& entry, bool against_row) {
  return state.cards().glance(entry.card).attack + entry.bonus +
         (against_row ? entry.row_bonus : 0);
}

inline bool is_ship(const State& state, Card card) { return state.cards().glance(card).ship; }

/// Tells which cards of a pile are the first of their kind.
class Firsts {
 public:
  explicit Firsts(std::span<const Card> pile) {
    for (std::size_t place = pile.size(); place-- > 0;) {
      places_[static_cast<std::size_t>(pile[place])] = static_cast<std::uint8_t>(place);
    }
  }

  bool is_first(Card card, int place) const {
    return places_[static_cast<std::size_t>(card)] == place;
  }

 private:
  std::array<std::uint8_t, 256> places_;  // Only those of the pile's cards are set, or read.
};

/// Does not branch on `legal`, which hangs on cards that a processor cannot foresee.
inline void add_if(bool legal, Move move, MoveList& moves) {
  const int size = moves.size();
  moves.push_back(move);
  moves.truncate(size + static_cast<int>(legal));
}

/// Adds a move for each different card of `pile` that `wanted` accepts.
template <class Cards, class Wanted>
inline void add_distinct(const Cards& pile, Verb verb, Zone zone, MoveList& moves, Wanted wanted) {
  const Firsts firsts(pile);
  for (int place = 0, size = static_cast<int>(pile.size()); place < size; ++place) {
    const Card card = pile[place];
    const bool first = firsts.is_first(card, place);
    add_if(wanted(card) && first, Move::on(verb, zone, card, zone == Zone::row ? place : 0), moves);
  }
}

template <class Cards, class Wanted>
inline void add_choices(const Cards& pile, Zone zone, MoveList& moves, Wanted wanted) {
  add_distinct(pile, Verb::choose, zone, moves, wanted);
}

inline constexpr auto kAnyCard = [](Card) { return true; };

}  // namespace swdb
