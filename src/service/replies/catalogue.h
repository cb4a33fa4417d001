#pragma once

#include "notation/json.h"
#include "text/wording.h"

// What a host has to offer, given its own card set. A card file stands alone: with one, no box is
// offered, and only its two factions.

namespace swdb::service {

/// Adds the `matchup`, `factions` and `boxes` of a `Setup`.
void add_matchups(json::object& setup, const Wording& words);

/// The `Gallery`.
json::object gallery_json(const Wording& words);

}  // namespace swdb::service
