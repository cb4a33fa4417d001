#pragma once

#include <functional>

#include "bots/bot.h"
#include "game/game.h"
#include "terminal/console.h"
#include "text/locale.h"
#include "text/rich_text.h"

namespace swdb::terminal {

struct SessionSetup {
  Bot* bot = nullptr;  ///< Plays the seat that is no person's, if there is one.
  /// Called after every change. What it returns or throws as an Error is shown, and play goes on.
  std::function<RichText(const Record&)> save;
  std::vector<RichText> notices{};  ///< Shown with the first table.
  bool warns = true;                ///< Asks before a turn ends with something unused.
};

/// Lets one or two people play `game` until it ends, they quit or the console closes.
void play_session(Game& game, Console& console, const Locale& locale, SessionSetup setup);

}  // namespace swdb::terminal
