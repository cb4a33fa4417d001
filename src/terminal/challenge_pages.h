#pragma once

#include "challenge/challenge.h"
#include "terminal/layout.h"

namespace swdb::terminal {

/// The title, story, goal and lesson, a line each.
std::string briefing(const Locale& locale, const Brief& brief);

/// What follows a challenge's result: the next mission, or a daily deal's text to share. For that
/// it plays the pacesetter's game, which takes a moment.
Lines debriefing(const Locale& locale, const Record& record, int width);

/// Every built-in challenge, with what the saved games say of it.
Lines challenges_page(const Locale& locale, int width);

}  // namespace swdb::terminal
