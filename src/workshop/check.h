#pragma once

#include "notation/json.h"
#include "text/locale.h"

namespace swdb::workshop {

/// Reads a draft (draft.h) as a card file would be, and gives:
///
/// - `mistakes`, each with its `text` and the `path` of keys and places to the value at fault;
/// - the `catalogue` of its cards, less the abilities that have a mistake;
/// - the `lists` of its factions, traits, cards and bases, which the vocabulary refers to;
/// - its `file`, which reads as a set if there is no mistake.
json::object check_draft(const Locale& locale, const json::object& draft);

}  // namespace swdb::workshop
