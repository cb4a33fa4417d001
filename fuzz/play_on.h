#pragma once

#include "base/random.h"
#include "engine/state.h"
#include "notation/position.h"

namespace swdb::fuzz {

using PositionReader = decltype(&parse_position);

Rules random_rules(Random& random);

/// Any legal move, but seldom "end".
Move random_move(const State& state, Random& random);

/// Plays up to `moves` random moves, asking on the way for what a table, a log or a bot would.
/// What is written of the game on the way must load again with `reader`.
void play_on(State state, int moves, PositionReader reader = parse_position);

}  // namespace swdb::fuzz
