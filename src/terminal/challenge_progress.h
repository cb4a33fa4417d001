#pragma once

#include <set>

#include "challenge/daily.h"

// The terminal keeps no progress of its own: its saved games tell it.

namespace swdb::terminal {

struct ChallengeProgress {
  std::set<std::string> passed{};
  std::set<Day> days_played{};  ///< Whose deals were begun on the day and played to the end.

  void add(const Record& record);
  /// The days played in a row, up to today or, while today's deal is to come, yesterday.
  int streak(Day today) const;
};

/// By the computer's time zone.
Day local_today();

/// It passes over damaged files.
ChallengeProgress saved_progress();

}  // namespace swdb::terminal
