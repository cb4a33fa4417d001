#pragma once

#include <optional>

#include "challenge/puzzles/collection.h"

// How hard a win is to find, judged by players who do not look for it.

namespace swdb {

/// Whether playing every card and then attacking the base with everything wins in any of some
/// hundreds of worlds: with no ability used, or with all of them in any order, taking attack
/// wherever there is a choice.
bool routine_wins(const State& table);

/// How many turns it takes on average to stumble on a win, for a player who mostly follows that
/// routine but now and then purchases, attacks the row, attacks early or answers otherwise. It
/// stops counting at some thousands.
double tries_to_win(const State& table);

Grade grade_for(double tries);

}  // namespace swdb
