#pragma once

#include "base/random.h"
#include "engine/state.h"

namespace swdb::fuzz {

Rules random_rules(Random& random);

/// Any legal move, but seldom "end".
Move random_move(const State& state, Random& random);

/// Plays up to `moves` random moves, asking on the way for what a table, a log or a bot would.
void play_on(State state, int moves);

}  // namespace swdb::fuzz
