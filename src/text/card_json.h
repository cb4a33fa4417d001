#pragma once

#include "notation/json.h"
#include "text/wording.h"

namespace swdb {

/// All that is printed on a card, with its `text` and `reward` as rich text.
json::object card_json(const Wording& words, Card card);

}  // namespace swdb
