#pragma once

#include <vector>

#include "engine/queries.h"

// Planning an attack for the player on turn. `state` may be the table of their view.

namespace swdb {

/// An attack as it would stand just before it is resolved.
struct AttackPreview {
  State table;  ///< With the group committed.
  Move resolve;
  Obstacle obstacle = Obstacle::none;
  int total = 0;
  std::vector<Move> moves{};  ///< The commits and the resolve; empty if there is an obstacle.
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

}  // namespace swdb
