#pragma once

#include "engine/state.h"

namespace swdb {

/// The most that the cards at hand could still do in this turn, if every condition held and every
/// draw were the worst. It tells the search for a win where not to look.
struct Reach {
  int damage = 0;            ///< To ships and base together.
  int direct = 0;            ///< The part of it that can pass the ships by.
  bool unbounded = false;    ///< Some text defies this count.
  bool provokes = false;     ///< An attack may set something off.
  bool shops = false;        ///< A purchased card may still come to hand, or into sight.
  bool reads_row = false;    ///< It may help to clear a card out of the row.
  bool needs_hand = false;   ///< Some text takes cards from the hand, or minds the order of play.
  bool minds_force = false;  ///< More Force may be worse.
};

/// For the player on turn, among the actions.
Reach reach_of(const State& state);

/// False only if the opponent's base is sure to outlast the turn against the worst draws.
bool may_destroy_base(const State& state, const Reach& reach);

}  // namespace swdb
