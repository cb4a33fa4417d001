#pragma once

#include "notation/json.h"
#include "text/locale.h"

namespace swdb::workshop {

/// All that a card can say, as the fields and menus of a form: web/src/workshop/types.ts describes
/// it. The effects come from their rows in cards/effects.def.
json::object vocabulary_json(const Locale& locale);

/// What the form calls each key, timing and effect of a card file.
Locale::Entries labels_by_word(const Locale& locale);

}  // namespace swdb::workshop
