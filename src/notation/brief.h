#pragma once

#include <string>

#include "base/names.h"
#include "cards/card_set.h"

// What makes a game a challenge. Its record carries this, so it needs no catalogue to go on.

namespace swdb {

enum class ChallengeKind : std::uint8_t { daily, puzzle, mission };
template <>
inline constexpr auto kNames<ChallengeKind> = spellings("daily", "puzzle", "mission");

enum class Aim : std::uint8_t { win, survive };
template <>
inline constexpr auto kNames<Aim> = spellings("win", "survive");

inline constexpr int kMaxGoalTurns = 99;

struct Goal {
  Aim aim = Aim::win;
  /// The player's own turns in which to win, or the opponent's to survive; 0 for no limit.
  int turns = 0;

  bool operator==(const Goal&) const = default;
};

struct Brief {
  std::string id{};
  ChallengeKind kind = ChallengeKind::mission;
  Seat seat = Seat::first;  ///< The player's.
  Goal goal{};
  // Plain text, which a stranger may have written.
  Translations title{};
  Translations story{};
  Translations lesson{};
  std::string source{};  ///< The file that it was read from; empty for a built-in challenge.

  bool operator==(const Brief&) const = default;
};

}  // namespace swdb
