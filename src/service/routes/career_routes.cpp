// A player's own record. There are no accounts, so the client keeps it and the service adds it up.

#include "service/replies/career.h"
#include "service/routes/call.h"

namespace swdb::service {
namespace {

constexpr std::size_t kMaxCareerBytes = 4 << 20;

Response show_scorecard(const Call& call) {
  const RoomPtr room = call.room();
  const Seat seat = call.actor(*room);
  room->require_finished();
  const auto [share, review] = call.service.reviews.ask(room, call.request.client);
  json::value scorecard;
  if (review) {
    scorecard = scorecard_json(scorecard_of(*review, *room->game.cards(), seat), room->seating);
  }
  return json_reply({{"progress", share}, {"scorecard", std::move(scorecard)}});
}

Response show_career(const Call& call) {
  const std::vector<PastGame> games =
      read_past_games(read_object(required(call.body(), "results"), "results"),
                      read_object(required(call.body(), "scorecards"), "scorecards"));
  return json_reply(career_json(career_of(games)));
}

constexpr std::array kCareerRoutes{
    Route{"GET", "games/ID/scorecard", show_scorecard},
    Route{"POST", "career", show_career, Pace::slow, kMaxCareerBytes},
};

}  // namespace

std::span<const Route> career_routes() { return kCareerRoutes; }

}  // namespace swdb::service
