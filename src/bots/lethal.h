#pragma once

#include "bots/plays.h"

namespace swdb {

/// The first play of a line that wins the game this turn whatever is drawn or answered, if one
/// turns up within `nodes` positions. It looks at no hidden card.
std::optional<Play> find_win(const State& state, int nodes);

}  // namespace swdb
