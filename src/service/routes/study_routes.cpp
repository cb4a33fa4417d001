// Learning from a game: hints while it lasts; the replay, the review and second tries after it.

#include "service/replies/choices.h"
#include "service/replies/replay.h"
#include "service/replies/table.h"
#include "service/routes/new_game.h"
#include "study/analysis_json.h"
#include "study/hint.h"
#include "study/line_text.h"
#include "study/review_words.h"
#include "text/rules_text.h"

namespace swdb::service {
namespace {

Response give_hint(const Call& call) {
  const RoomPtr room = call.room();
  const Game& game = room->game;
  const Seat seat = call.actor(*room);
  room->require_turn(seat);
  if (!may_hint(game, seat)) throw Refusal(HttpStatus::forbidden, "no_hint");
  call.service.rooms.change(call.id, [](Room& helped) { helped.game.note_hint(); });
  const View view = view_of(game.state(), seat);
  const Wording words(call.locale, *game.cards());
  const std::vector<TurnLine> lines = hint(game.cards(), view);
  json::array moves;
  for (const TurnLine& line : lines) {
    json::object rated = turn_line_json(words, line);
    // A hint's moves are sent back as one gesture.
    rated["moves"] =
        texts_json(line.plan.texts(0, std::min<std::size_t>(line.at_once, kMaxInPlay + 1)));
    add_place(rated, view, line.plan.moves);
    moves.push_back(std::move(rated));
  }
  return json_reply({{"seq", room->seating.seq},
                     {"nudge", nudge_text(words, lines.front())},
                     {"moves", std::move(moves)}});
}

Response show_replay(const Call& call) {
  const RoomPtr room = call.room();
  room->require_finished();
  const std::string_view as = call.request.parameter("as").value_or("all");
  const CardSet& cards = *room->game.cards();
  read_choice(json::value(as), "as",
              {cards.seat_id(Seat::first), cards.seat_id(Seat::second), "all"});
  const auto form =
      read_enum<ReplayForm>(json::value(call.request.parameter("form").value_or("views")), "form");
  const Record& record = room->game.record();
  json::object reply;
  reply["players"] =
      players_json(call.locale, record, room->seating, call.service.live.connected(call.id));
  reply["rules_name"] = rules_name(call.locale, record.rules);
  reply["result"] = result_json(call.locale, record);
  return replay_reply(std::move(reply), call.locale, room,
                      {.viewer = cards.find_seat(as), .shows_all = as == "all"}, form);
}

json::object report_json(const Wording& words, const Game& game, const Review& review) {
  json::object report = review_json(words, game.record(), review);
  json::array& mistakes = report.at("mistakes").as_array();
  for (std::size_t index = 0; index < mistakes.size(); ++index) {
    const Finding& mistake = review.mistakes[index];
    const View view = view_of(mistake.played.tables.front(), mistake.seat);
    add_place(mistakes[index].at("played").as_object(), view, mistake.played.moves);
    add_place(mistakes[index].at("better").as_object(), view, mistake.better.plan.moves);
  }
  return report;
}

Response show_review(const Call& call) {
  const RoomPtr room = call.room();
  room->require_finished();
  const auto [share, review] = call.service.reviews.ask(room, call.request.client);
  json::value report;
  if (review) report = report_json({call.locale, *room->game.cards()}, room->game, *review);
  return json_reply({{"progress", share}, {"report", std::move(report)}});
}

Response retry(const Call& call) {
  const RoomPtr room = call.room();
  room->require_finished();
  const Lineup lineup = read_lineup(call, read_own_seat(call, *room->game.cards()));
  // Whoever has seen the replay knows the cards to come, which no person should be up against.
  if (lineup.mode != Mode::bot) throw Refusal(HttpStatus::bad_request, "retry_needs_bot");
  const auto frame = read_int(required(call.body(), "frame"), "frame", 0,
                              static_cast<std::int64_t>(room->game.move_count()));
  const Moment moment = room->game.moment_at(frame);
  if (!moment.exact || moment.state.winner) throw Refusal(HttpStatus::conflict, "cannot_retry");
  count_new_game(call);
  return open_room(call, lineup, room->game.retry_from(frame, lineup.players));
}

constexpr std::array kStudyRoutes{
    Route{"GET", "games/ID/hint", give_hint, Pace::slow},
    Route{"GET", "games/ID/replay", show_replay, Pace::slow},
    Route{"GET", "games/ID/review", show_review},
    Route{"POST", "games/ID/retry", retry},
};

}  // namespace

std::span<const Route> study_routes() { return kStudyRoutes; }

}  // namespace swdb::service
