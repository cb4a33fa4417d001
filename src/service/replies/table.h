#pragma once

#include "service/routes/call.h"

// A room as a viewer may know it. web/src/api/types.ts describes these objects.

namespace swdb::service {

/// The reply of `GET /api/games/ID`.
json::object game_json(const Call& call, const Room& room);
/// A `Table`, with the frames since the seq `since` where those can be given.
json::object table_json(const Call& call, const Room& room, std::optional<std::int64_t> since);
/// The same for a room that needs no token.
json::object table_json(const Call& call, const Room& room, Viewer viewer,
                        std::optional<std::int64_t> since);

json::object players_json(const Locale& locale, const Record& record, const Seating& seating,
                          PerSeat<bool> connected);
/// The game must be over.
/// Adds `clock` as it reads at the uptime `now`, if the game has one.
void add_clock(json::object& reply, const CardSet& cards, const Seating& seating, Duration now);
json::object result_json(const Locale& locale, const Record& record);

}  // namespace swdb::service
