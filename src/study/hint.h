#pragma once

#include <vector>

#include "game/game.h"
#include "study/analysis.h"

namespace swdb {

/// Hints are for a person who must move against a bot, never for a game between two people.
bool may_hint(const Game& game, Seat seat);

/// The best few lines of the view's seat, which must be the one to move, best first. The same view
/// gives the same hint.
std::vector<TurnLine> hint(const CardSetPtr& cards, const View& view);

}  // namespace swdb
