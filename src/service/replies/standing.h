#pragma once

#include "engine/state.h"
#include "notation/json.h"
#include "text/wording.h"

namespace swdb::service {

/// Adds to the view of `table` what the client would need the rules to work out: prices, target
/// values and hit points that are not as printed, and lasting effects. Each key is there only when
/// it has something to tell, and never in the core game, whose replies are pinned.
void add_standing(json::object& view, const Wording& words, const State& table);

}  // namespace swdb::service
