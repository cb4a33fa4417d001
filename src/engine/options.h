#pragma once

#include "engine/queries.h"

// What the engine offers, shared by the code that lists moves and the code that makes them.

namespace swdb {

constexpr bool asks(Step step) {
  switch (step) {
    case Step::ask:
    case Step::exchange_row:
    case Step::pay_discard:
    case Step::pay_exile:
    case Step::assign_damage:
    case Step::pick_reserve:
    case Step::pick_base:
    case Step::use_ships: return true;
    default: return false;
  }
}

/// Whether an effect of this kind puts a question.
constexpr bool asks(Op op) {
  switch (op) {
    case Op::resources:
    case Op::force:
    case Op::attack:
    case Op::draw:
    case Op::repair:
    case Op::next_purchase_to_deck:
    case Op::purge_row:
    case Op::look:
    case Op::scout:
    case Op::damage_base:
    case Op::opponent_discards_random:
    case Op::see_hand: return false;
    default: return true;
  }
}

/// The answer that picks this option of an Op::pick.
constexpr Word word_for(Op op) {
  switch (op) {
    case Op::attack: return Word::attack;
    case Op::force: return Word::force;
    case Op::repair: return Word::repair;
    default: return Word::resources;
  }
}

/// The bases of a seat's faction that are neither in play nor lost.
Bases unplayed_bases(const State& state, Seat seat);

Seat chooser(const State& state, const Task& task);

/// Adds the answers to a task that asks, "skip" aside.
void add_answers(const State& state, const Task& task, MoveList& moves);
bool may_skip(const State& state, const Task& task);

/// Whether carrying out the effect now would change or show anything.
bool would_act(const State& state, const Effect& effect);

/// Why the `use` ability of `card`, at `slot` or the base, cannot be used, whatever the moment.
Obstacle use_obstacle(const State& state, Card card, int slot);

/// Whether no earlier card in play is interchangeable with this one.
inline bool first_of_its_like(const Player& player, int slot) {
  return player.play.find(player.play[slot]) == slot;
}

inline bool is_ship(const State& state, Card card) { return state.type(card).kind == Kind::ship; }

/// Tells which cards of a pile are the first of their kind.
class Firsts {
 public:
  bool is_first(Card card) {
    const auto number = static_cast<unsigned>(card);
    const std::uint64_t before = seen_[number / 64];
    seen_[number / 64] = before | std::uint64_t{1} << (number % 64);
    return (before >> (number % 64) & 1) == 0;
  }

 private:
  std::array<std::uint64_t, 4> seen_{};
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
  Firsts firsts;
  for (int place = 0, size = pile.size(); place < size; ++place) {
    const Card card = pile[place];
    const bool first = firsts.is_first(card);
    add_if(wanted(card) && first, Move::on(verb, zone, card, zone == Zone::row ? place : 0), moves);
  }
}

inline constexpr auto kAnyCard = [](Card) { return true; };

}  // namespace swdb
