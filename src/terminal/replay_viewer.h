#pragma once

#include "terminal/console.h"
#include "terminal/pages.h"
#include "terminal/story.h"

namespace swdb::terminal {

/// Lets a person step through a record on a screen, by move or by turn.
void browse_record(const Record& record, Reader reader, Console& console, const Locale& locale);

/// The whole game in plain lines, with the last table and the result.
Lines tell_record(const Record& record, Reader reader, const Locale& locale);

}  // namespace swdb::terminal
