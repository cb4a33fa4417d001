#pragma once

#include "notation/json.h"
#include "text/wording.h"

namespace swdb {

/// All that is printed on a card, with its `text` and `reward` as rich text, the id of its `box`
/// and our `doubt` about it. Each is empty if there is none.
json::object card_json(const Wording& words, Card card);

/// By seat: its faction's `name`, the same as a sentence's `subject`, whether that is `plural`, and
/// whether the name is a card file's (`custom`).
json::object factions_json(const Wording& words);

/// Each built-in box: its `id`, `name` and `doubt`, whether it `has_neutrals`, and its `factions`,
/// each with `id`, `name` and a line on its `style` of play.
json::array boxes_json(const Locale& locale);

/// The whole set: its `cards` and its `factions`.
json::object catalogue_json(const Wording& words);

}  // namespace swdb
