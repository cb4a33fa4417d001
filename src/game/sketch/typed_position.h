#pragma once

#include "notation/json.h"
#include "text/wording.h"

// A position as a person types it: cards and factions by name in any language, "3 Stormtrooper"
// for three copies, and "?" for an unknown card.

namespace swdb {

/// The id of the faction that a word names, or else the word in lower case.
std::string plain_word(std::string_view typed);

/// A position with keys in lower case, and with ids for the factions of its match-up.
json::object with_faction_ids(const json::object& typed);

/// The same with ids for its cards. Throws Error for a name that fits no card, or several.
json::object with_card_ids(const Wording& words, json::object position);

}  // namespace swdb
