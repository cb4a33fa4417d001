#pragma once

#include "notation/json.h"
#include "text/wording.h"

namespace swdb {

/// All that is printed on a card, with its `text` and `reward` as rich text.
json::object card_json(const Wording& words, Card card);

/// By seat: its faction's `name`, the same as a sentence's `subject`, whether that is `plural`, and
/// whether the name is a card file's (`custom`).
json::object factions_json(const Wording& words);

/// The whole set: its `cards` and its `factions`.
json::object catalogue_json(const Wording& words);

}  // namespace swdb
