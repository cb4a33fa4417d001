#pragma once

#include <vector>

#include "engine/queries.h"

// What a table tells the player on turn before they act. `state` may be the table of their view.

namespace swdb {

/// What an attack would do. Only `obstacle` and `total` are set for one that cannot be made.
struct AttackPreview {
  Obstacle obstacle = Obstacle::none;
  int total = 0;
  int needed = 0;             ///< Against the row, the target value; set with any obstacle too.
  std::vector<Move> moves{};  ///< The commits and the resolve, for one gesture.

  int ship_damage = 0;
  std::vector<Card> ships_destroyed{};  ///< Whatever the attacker picks.
  bool picks_ships = false;             ///< The attacker will be asked which ship takes the damage.
  int cancelled = 0;                    ///< By the base's text.
  int base_damage = 0;
  int base_left = 0;  ///< Its hit points afterwards.
  bool destroys_base = false;
  bool wins = false;
  int wasted = 0;
};

/// `group` holds places in play. Cards that are committed already join in, named or not.
AttackPreview preview_base_attack(const State& state, const Group& group);
AttackPreview preview_row_attack(const State& state, const Group& group, int row_index);

/// `group` with the cards that are committed already.
Group with_committed(const State& state, const Group& group);

/// Everything that can attack, with the cards that are committed already.
Group suggest_base_group(const State& state);
/// The group that defeats a row card with the least waste or, if none can, every unit.
Group suggest_row_group(const State& state, int row_index);

/// Everything at the base.
inline AttackPreview attack_with_all(const State& state) {
  return preview_base_attack(state, suggest_base_group(state));
}

/// The attack of the cards that can still attack, committed or not.
int available_attack(const State& state);

/// What ending the turn now would waste. Each list names a card once.
struct EndWarnings {
  std::vector<Card> unplayed{};
  int attack = 0;  ///< 0 if there is nothing that it could hit.
  std::vector<Card> attackers{};
  std::vector<Card> affordable{};
  std::vector<Card> abilities{};  ///< Leaves out those that would cost a card.

  bool empty() const {
    return unplayed.empty() && attackers.empty() && affordable.empty() && abilities.empty();
  }
};
EndWarnings end_warnings(const State& state);

}  // namespace swdb
