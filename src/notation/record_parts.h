#pragma once

#include "cards/card_set.h"
#include "engine/event.h"
#include "notation/json.h"

// Parts of a record's JSON that other formats share.

namespace swdb {

/// The set's name and, unless it is the core set, its whole card file.
json::object card_set_json(const CardSet& cards);
CardSetPtr read_card_set(const json::value& value);

json::array events_json(const CardSet& cards, const Events& events);

}  // namespace swdb
