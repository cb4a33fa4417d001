#pragma once

#include "notation/json.h"
#include "notation/record.h"
#include "text/locale.h"

// A game that is a try at a challenge.

namespace swdb::service {

/// An `Attempt`. It needs none of the record's moves.
json::object attempt_json(const Locale& locale, const Record& record);
/// A `TableAttempt`.
json::object table_attempt_json(const Locale& locale, const Record& record);

}  // namespace swdb::service
