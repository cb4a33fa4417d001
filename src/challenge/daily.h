#pragma once

#include <chrono>

#include "challenge/challenge.h"

// The daily deal follows from its date alone, so that everyone has the same with no server.

namespace swdb {

using Day = std::chrono::sys_days;

inline constexpr Day kFirstDaily{std::chrono::year(2024) / 1 / 1};
/// Whose game on the same deal a player is shown.
inline constexpr std::string_view kPacesetter = "master";

/// "2026-03-09".
std::string day_text(Day day);
/// The day of an id such as "daily-2026-03-09", if it is one.
std::optional<Day> day_of_daily(std::string_view id);

Challenge daily_deal(Day day);

}  // namespace swdb
