#pragma once

#include "cards/card_set.h"
#include "notation/json.h"

// The "matchup" key of positions, views, records and requests. Left out, it is the core game's.

namespace swdb {

json::object matchup_json(const Matchup& matchup);
/// Throws Error with the cause. A key that it leaves out is as in the core game.
Matchup parse_matchup(const json::value& value);

/// Adds the key to `object`, unless the cards are those of the core game's match-up.
void add_matchup(json::object& object, const CardSet& cards);

/// `cards` for the match-up that `holder` names: see with_matchup(). If it names none, `cards`.
CardSetPtr cards_for(const json::object& holder, const CardSetPtr& cards);

}  // namespace swdb
