#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/game.h"

// The guided game of data/tutorial.json. A step allows one gesture at most, so its number alone
// says how the table stands.

namespace swdb {

inline constexpr Seat kPupil = Seat::rebel;

struct TutorialStep {
  std::string id;                 ///< Its words are under tutorial.step.ID in the locale files.
  std::vector<std::string> look;  ///< The parts of the table that it speaks of.
  Game game;                      ///< As the step finds it.
  /// How many of the game's moves came before the previous step. None if the table was set anew.
  std::optional<std::size_t> since{};
  /// What the pupil must do; empty in a step that is only read.
  std::vector<Move> moves{};
  bool plays_all = false;  ///< The moves are made with "Play all".
};

/// Every step, played out once on the core cards.
const std::vector<TutorialStep>& tutorial();

}  // namespace swdb
