#pragma once

#include "challenge/challenge.h"
#include "study/analysis.h"

// What is said of a puzzle once it has been tried.

namespace swdb {

/// The moves that win from `start` in this turn, in the protocol's spelling. They stop where the
/// way to win depends on a card or an answer, and there are none if no win is found.
std::vector<std::string> solution_of(const State& start);

/// How far a failed try fell short: what the opponent had left as the player's turn ended. Empty
/// for any other game.
std::string shortfall_text(const Locale& locale, const Record& record);

}  // namespace swdb
