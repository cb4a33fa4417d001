#pragma once

#include "study/analysis.h"

// What some moves do, in terms that a player can check on the table. Facts owe nothing to the net,
// and nothing to a card that the mover cannot see.

namespace swdb {

struct Fact {
  /// The weightiest first.
  enum class Kind : std::uint8_t {
    wins,           ///< By destroying `card`.
    destroys_base,  ///< `card`.
    denies,         ///< `card` leaves the row, and the opponent could have bought it next turn.
    snatches,       ///< The same, by buying it.
    destroys_ship,  ///< `card`.
    spares_base,    ///< `card` could fall, and is left standing with `amount`.
    rescues,        ///< `card` is bought, and the opponent could have defeated it next turn.
    buys_ship,      ///< `card`, of `amount` hit points.
    buys,           ///< `card`, which gives `gain`.
    picks_base,     ///< `card`, of `amount` hit points.
    exiles,         ///< `card`.
    draws,          ///< `amount` cards.
    discards,       ///< The opponent, `amount` cards.
    removes,        ///< `card` leaves the row.
    takes_force,
    damages_base,  ///< `card` takes `amount`, and has `left`.
    repairs,       ///< `amount` on `card`.
    rewards,       ///< `gain`, for defeating `card`.
    gives_up,      ///< `card`, which leaves `gain` in hand.
    keeps,         ///< `card`, for the next turn.
    pays_for,      ///< `card` could not be bought without it.
    gains,         ///< `gain`.
    // What is thrown away.
    unplayed,       ///< `amount` cards.
    unused_attack,  ///< `amount`.
    unspent,        ///< `amount` resources, which would buy `card`.
    scraps_own,     ///< `card` leaves the row, though only the mover could have bought it.
  };
  struct Gain {
    int attack = 0;
    int resources = 0;
    int force = 0;

    bool any() const { return attack > 0 || resources > 0 || force > 0; }
  };

  Kind kind;
  std::size_t move;  ///< The one that brings it about.
  Card card = Card::none;
  int amount = 0;
  int left = 0;
  Gain gain{};

  bool is_waste() const { return kind >= Kind::unplayed; }
};
template <>
inline constexpr auto kNames<Fact::Kind> =
    spellings("wins", "destroys_base", "denies", "snatches", "destroys_ship", "spares_base",
              "rescues", "buys_ship", "buys", "picks_base", "exiles", "draws", "discards",
              "removes", "takes_force", "damages_base", "repairs", "rewards", "gives_up", "keeps",
              "pays_for", "gains", "unplayed", "unused_attack", "unspent", "scraps_own");

/// The weightiest first.
std::vector<Fact> facts_of(const Course& course);

}  // namespace swdb
