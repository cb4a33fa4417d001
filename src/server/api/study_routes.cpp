// Learning from a game: hints while it lasts; the replay, the review and second tries after it.

#include "server/api/choices.h"
#include "server/api/frames.h"
#include "server/api/new_game.h"
#include "server/api/table.h"
#include "text/rules_text.h"

namespace swdb::server {
namespace {

Response show_replay(const Call& call) {
  const RoomPtr room = call.room();
  room->require_finished();
  const std::string_view as = call.request.parameter("as").value_or("all");
  read_choice(json::value(as), "as", {"empire", "rebel", "all"});
  const Record& record = room->game.record();
  json::object reply;
  reply["players"] =
      players_json(call.locale, record, room->seating, call.backend.live.connected(call.id));
  reply["rules_name"] = rules_name(call.locale, record.rules);
  reply["result"] = result_json(call.locale, record);
  reply["frames"] = all_frames_json({call.locale, *record.cards}, room->game,
                                    {.viewer = named<Seat>(as), .shows_all = as == "all"});
  return json_reply(std::move(reply));
}

Response retry(const Call& call) {
  const RoomPtr room = call.room();
  room->require_finished();
  const Lineup lineup = read_lineup(call);
  // Whoever has seen the replay knows the cards to come, which no person should be up against.
  if (lineup.mode != Mode::bot) throw Refusal(HttpStatus::bad_request, "retry_needs_bot");
  const auto frame = read_int(required(call.body(), "frame"), "frame", 0,
                              static_cast<std::int64_t>(room->game.move_count()));
  count_new_game(call);
  return open_room(call, lineup, room->game.retry_from(frame, lineup.players));
}

constexpr std::array kRoutes{
    Route{"GET", "games/ID/replay", show_replay, Pace::slow},
    Route{"POST", "games/ID/retry", retry},
};

}  // namespace

std::span<const Route> study_routes() { return kRoutes; }

}  // namespace swdb::server
