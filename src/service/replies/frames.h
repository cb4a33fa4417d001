#pragma once

#include "game/game.h"
#include "notation/json.h"
#include "text/wording.h"

// What has happened in a game, move by move.

namespace swdb::service {

struct Perspective {
  Viewer viewer;
  bool shows_all = false;  ///< For finished games only.
};

/// A `Frame` for each of the last `count` moves. The last has no view: it would repeat the table's.
json::array last_frames_json(const Wording& words, const Game& game, Perspective perspective,
                             std::size_t count);
/// A `Frame` for the start and for each move.
json::array all_frames_json(const Wording& words, const Game& game, Perspective perspective);
json::array log_json(const Wording& words, const Record& record, Perspective perspective);

}  // namespace swdb::service
