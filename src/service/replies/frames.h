#pragma once

#include "game/game.h"
#include "notation/json.h"
#include "text/log_text.h"

namespace swdb::service {

struct Perspective {
  Viewer viewer;
  bool shows_all = false;  ///< For finished games only.
};

/// Goes through a game's events in order, and makes the parts of each `Frame`.
class Narrator {
 public:
  /// From before the opening.
  Narrator(const Wording& words, const Record& record, Perspective perspective);
  /// From after the game's first `moves` moves.
  Narrator(const Wording& words, const Game& game, std::size_t moves, Perspective perspective);

  json::object view(const State& state) const;
  /// Adds the next events' lines to `log`.
  void tell(const Events& events, json::array& log);
  json::object frame(json::value view, Viewer mover, const Events& events);

 private:
  Wording words_;
  Perspective perspective_;
  Log log_;
};

json::object line_json(const CardSet& cards, const LogLine& line);

/// A `Frame` for each of the last `count` moves. The last has no view: it would repeat the table's.
json::array last_frames_json(const Wording& words, const Game& game, Perspective perspective,
                             std::size_t count);
json::array log_json(const Wording& words, const Record& record, Perspective perspective);

}  // namespace swdb::service
