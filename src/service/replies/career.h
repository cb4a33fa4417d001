#pragma once

#include "notation/json.h"
#include "service/seating.h"
#include "study/career.h"

// web/src/api/types/career.ts describes these objects. The client keeps the first two and sends
// them back, so they are a stored format.

namespace swdb::service {

/// The game must be over.
json::object past_game_json(const Record& record, const Seating& seating, Seat seat);
json::object scorecard_json(const Scorecard& scorecard, const Seating& seating);

/// From those two, each by its game's id. What cannot be read counts among the other games, or as
/// not reviewed: one bad entry must not hide all the rest for good.
std::vector<PastGame> read_past_games(const json::object& results, const json::object& scorecards);

json::object career_json(const Career& career);

}  // namespace swdb::service
