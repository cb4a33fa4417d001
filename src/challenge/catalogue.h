#pragma once

#include "challenge/daily.h"

// The challenges that are built in.

namespace swdb {

/// Those of one kind, in the order in which to play them. Of the daily deals, only today's.
std::vector<Challenge> listed_challenges(ChallengeKind kind, Day today);

/// By id, in any letter case; "daily" is today's deal. Tomorrow's can be had too, as it is tomorrow
/// somewhere. Throws Error, with the nearest id, for an unknown one.
Challenge find_challenge(std::string_view id, Day today);

/// The mission after this one, if it is of the campaign and not the last.
const Challenge* next_mission(std::string_view id);

/// The challenge that a record is a try at: a mission, that of its file, or else its own start.
Challenge challenge_of(const Record& record, const Locale& locale);

}  // namespace swdb
