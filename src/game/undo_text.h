#pragma once

#include "game/game.h"
#include "text/log_text.h"

// What an undo would take back, as `viewer` may know it.

namespace swdb {

/// Whose moves, how many, and the turn that the game would go back to.
RichText undo_summary(const Wording& words, const UndoLoss& loss, Viewer viewer);

/// The lines of the log that would go.
std::vector<LogLine> undo_log(const Wording& words, const Game& game, const UndoLoss& loss,
                              Viewer viewer);

}  // namespace swdb
