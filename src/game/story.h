#pragma once

#include "game/game.h"
#include "text/log_text.h"

namespace swdb {

/// A log that is ready to tell what follows the game's first `moves` moves. It reads only that
/// turn, so it is as quick in a long game as in a short one.
Log log_after(const Wording& words, const Game& game, std::size_t moves, Log::Reader reader);

}  // namespace swdb
