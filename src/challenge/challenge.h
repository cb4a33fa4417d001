#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/game.h"
#include "text/locale.h"

// A challenge is the recipe for an ordinary game against a bot. The game's record keeps the brief.

namespace swdb {

struct Challenge {
  Brief brief{};
  CardSetPtr cards{};
  Rules rules{};
  std::string opponent{};      ///< A built-in bot.
  std::optional<Seed> seed{};  ///< Without one, each try is shuffled afresh.
  /// The first position for a seed, with `cards` and `rules`. Without it, the cards are dealt.
  std::function<State(Seed)> start{};
};

/// A try at the challenge by `player`, who may be a bot. `fresh` serves if it has no seed.
Game begin_challenge(const Challenge& challenge, Seed fresh, Participant player = {});

/// Whether the game is a challenge whose goal has been met.
bool is_accomplished(const Record& record);

/// For the texts of a brief that come from the locale files.
Translations in_each_language(const std::function<std::string(const Locale&)>& text);

}  // namespace swdb
