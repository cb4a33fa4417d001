// Lists the legal moves. Most of a fast game's time goes here, and most of that on branches that
// hang on which cards lie where, which a processor cannot foresee. So a pile is first sorted,
// without branches, into sets of places, and only the places that matter are looked into.

#include <bit>

#include "engine/engine.h"
#include "engine/offers.h"

namespace swdb {
namespace {

/// A bit for each place in a pile.
using Places = std::uint64_t;

/// "And", without the branches of &&.
template <class... Truths>
constexpr bool all(Truths... truths) {
  return (static_cast<unsigned>(truths) & ...) != 0;
}

/// Removes and returns the first of `places`.
int take_first(Places& places) {
  const int place = std::countr_zero(places);
  places &= places - 1;
  return place;
}

/// Tells for certain that a card has not been met before, but may mistake one card for another.
class Sieve {
 public:
  bool may_repeat(Card card) {
    const std::uint64_t bit = std::uint64_t{1} << (static_cast<unsigned>(card) % 64);
    const bool met = (met_ & bit) != 0;
    met_ |= bit;
    return met;
  }

 private:
  std::uint64_t met_ = 0;
};

/// The actions of the player on turn.
class Actions {
 public:
  Actions(const State& state, Move* first)
      : state_(state), cards_(state.cards()), player_(state.active()), next_(first) {}

  /// Returns the end of the list.
  Move* list() {
    if (!player_.play.full()) add_plays();
    if (state_.resources > 0 || cards_.features.bargains) add_purchases();
    add_moves_in_play();
    add(Move::end());
    return next_;
  }

 private:
  void add(Move move) { add_if(true, move); }
  void add_if(bool legal, Move move) {
    *next_ = move;
    next_ += static_cast<int>(legal);
  }

  void add_plays() {
    const Pile& hand = player_.hand;
    const int size = hand.size();
    if (size > kHandSize) [[unlikely]] {
      for (int place = 0; place < size; ++place) {
        add_if(hand.find(hand[place]) == place, Move::play(hand[place]));
      }
      return;
    }
    if (size == 0) return;
    // The first card stands in for the missing ones, and so counts as repeated.
    std::array<Card, kHandSize> cards;
#pragma GCC unroll 5
    for (int place = 0; place < kHandSize; ++place) {
      cards[place] = hand[place * int{place < size}];
      bool first = true;
#pragma GCC unroll 5
      for (int earlier = 0; earlier < place; ++earlier) first &= cards[earlier] != cards[place];
      add_if(first, Move::play(cards[place]));
    }
  }

  /// Whether some price may be below the printed cost just now.
  bool has_discounts() const {
    return cards_.features.bargains &&
           (!state_.memory.waiting.empty() || cards_.features.discounts_in_play ||
            cards_[player_.base].discount.amount > 0);
  }

  /// The places in the row of the cards whose glance `wanted` accepts.
  template <class Wanted>
  Places in_row(Wanted wanted) const {
    Places places = 0;
    const auto look_at = [&](int size) {
#pragma GCC unroll 6
      for (int slot = size - 1; slot >= 0; --slot) {
        places = 2 * places + Places{wanted(cards_.glance(state_.row[slot]))};
      }
    };
    state_.row.full() ? look_at(kRowSize) : look_at(state_.row.size());
    return places;
  }

  void add_purchases() {
    const int resources = state_.resources;
    const bool discounts = has_discounts();
    const int dearest = discounts ? kMaxFigure : std::min(resources, kMaxFigure);
    const auto affordable = [&](Card card) {
      return (discounts ? price_of(state_, card) : cards_[card].cost) <= resources;
    };
    Places within_reach = in_row(
        [&, seat = state_.turn](const Glance& glance) { return glance.cost[seat] <= dearest; });
    for (Sieve sieve; within_reach != 0;) {
      const int slot = take_first(within_reach);
      const Card card = state_.row[slot];
      if (sieve.may_repeat(card) && state_.row.find(card) != slot) continue;
      add_if(affordable(card), Move::on(Verb::buy, Zone::row, card, slot));
      add_if(cards_[card].cost <= resources && may_pay_off(state_, card) &&
                 !pays_off_for_ever(state_, card),
             Move::on(Verb::payoff, Zone::row, card, slot));
    }
    add_if(all(state_.pilots > 0, affordable(cards_.pilot)),
           Move::on(Verb::buy, Zone::pilots, cards_.pilot));
  }

  void add_moves_in_play() {
    const Glance& base = cards_.glance(player_.base);
    if (all(base.usable, !state_.memory.base_used) &&
        use_obstacle(state_, player_.base, kNoSlot) == Obstacle::none) {
      add(Move::on(Verb::use, Zone::base, player_.base));
    }
    const bool ships_wait = state_.rules.ship_abilities != ShipAbilities::anytime;
    Places unused = 0;
    Places ready = 0;
    Places armed = 0;
    unsigned given = base.gives;
    Places committed = 0;
    for (int slot = player_.play.size() - 1; slot >= 0; --slot) {
      const InPlay& entry = player_.play[slot];
      const Glance& glance = cards_.glance(entry.card);
      unused = 2 * unused + Places{all(glance.usable, !entry.used, !all(glance.ship, ships_wait))};
      ready = 2 * ready + Places{entry.status == Status::ready};
      armed = 2 * armed + Places{(glance.attack | entry.bonus) != 0};
      given |= glance.gives;
      committed = 2 * committed + Places{entry.status == Status::committed};
    }
    add_abilities(unused);
    if (given != 0) armed |= armed_by_bonus(ready & ~armed, given);
    add_commits(ready & armed);
    if (committed != 0) add_attacks(committed, given);
  }

  /// `given` has the Glance::gives of every card in play and of the base.
  Places armed_by_bonus(Places unarmed, unsigned given) const {
    Places armed = 0;
    while (unarmed != 0) {
      const int slot = take_first(unarmed);
      if ((cards_.glance(player_.play[slot].card).takes & given) == 0) continue;
      armed |= Places{attack_of(state_, state_.turn, slot) > 0} << slot;
    }
    return armed;
  }

  void add_abilities(Places unused) {
    for (Sieve sieve; unused != 0;) {
      const int slot = take_first(unused);
      const Card card = player_.play[slot].card;
      if (sieve.may_repeat(card) && !first_of_its_like(player_, slot)) continue;
      add_if(use_obstacle(state_, card, slot) == Obstacle::none,
             Move::on(Verb::use, Zone::play, card, slot));
    }
  }

  void add_commits(Places able) {
    for (Sieve sieve; able != 0;) {
      const int slot = take_first(able);
      const Card card = player_.play[slot].card;
      if (sieve.may_repeat(card) && !first_of_its_like(player_, slot)) continue;
      add(Move::on(Verb::commit, Zone::play, card, slot));
    }
  }

  void add_attacks(Places committed, unsigned given) {
    add(Move::resolve_base());
    int total = 0;
    unsigned taken = 0;
    bool has_ship = false;
    while (committed != 0) {
      const InPlay& entry = player_.play[take_first(committed)];
      total += own_attack(state_, entry, true);
      taken |= cards_.glance(entry.card).takes;
      has_ship |= cards_.glance(entry.card).ship;
    }
    if (has_ship) return;
    if ((given & taken) != 0) total = group_attack(state_, true);
    const bool printed_values = !cards_.features.wider_targets && state_.memory.waiting.empty() &&
                                !cards_[player_.base].targets_neutrals;
    Places targets = (Places{1} << state_.row.size()) - 1;
    if (printed_values) {
      targets = in_row([&, seat = state_.turn](const Glance& glance) {
        return all(glance.cost[seat] == Glance::kNotForSale, glance.target > 0,
                   glance.target <= total);
      });
    }
    for (Sieve sieve; targets != 0;) {
      const int slot = take_first(targets);
      const Card card = state_.row[slot];
      if (sieve.may_repeat(card) && state_.row.find(card) != slot) continue;
      add_if(printed_values || is_reached(card, total),
             Move::on(Verb::resolve, Zone::row, card, slot));
    }
  }

  bool is_reached(Card target, int attack) const {
    const int value = target_value(state_, target);
    return all(value > 0, value <= attack) && !is_closed_to_group(state_, target);
  }

  const State& state_;
  const CardSet& cards_;
  const Player& player_;
  Move* next_;
};

}  // namespace

void legal_moves(const State& state, MoveList& moves) {
  moves.clear();
  if (state.winner) return;
  if (state.pending.empty()) return moves.end_at(Actions(state, moves.data()).list());
  add_answers(state, state.pending.back(), moves);
  if (may_skip(state, state.pending.back())) moves.push_back(Move::skip());
}

MoveList legal_moves(const State& state) {
  MoveList moves;
  legal_moves(state, moves);
  return moves;
}

}  // namespace swdb
