#include "service/replies/table.h"

#include "challenge/telling.h"
#include "engine/engine.h"
#include "game/advice.h"
#include "game/figures.h"
#include "notation/move_text.h"
#include "notation/position.h"
#include "service/replies/attempt.h"
#include "service/replies/choices.h"
#include "service/replies/frames.h"
#include "service/replies/standing.h"
#include "text/decision_text.h"
#include "text/rules_text.h"

namespace swdb::service {
namespace {

/// Whoever has missed more moves than this gets the log instead.
constexpr std::int64_t kMaxFrames = 200;

bool must_move(const Game& game, Viewer viewer) { return viewer && game.to_move() == viewer; }

json::object describe_game(const Call& call, const Room& room, const View& view) {
  json::array legal;
  if (must_move(room.game, view.seat)) {
    for (const std::string& move : legal_move_texts(view.table)) legal.emplace_back(move);
  }
  json::object reply;
  reply["seq"] = room.seating.seq;
  reply["view"] = view_json(view);
  reply["to_move"] = seat_json(view.table.cards(), room.game.to_move());
  reply["legal"] = std::move(legal);
  reply["winner"] = seat_json(view.table.cards(), room.game.winner());
  add_clock(reply, view.table.cards(), room.seating, call.service.host.uptime());
  if (const auto& brief = room.game.record().challenge) reply["challenge"] = brief->id;
  return reply;
}

void add_story(json::object& table, const Wording& words, const Room& room, Viewer viewer,
               std::optional<std::int64_t> since) {
  const Seating& seating = room.seating;
  const Perspective perspective{viewer};
  const auto most = std::min(kMaxFrames, static_cast<std::int64_t>(room.game.move_count()));
  if (since && *since >= seating.only_moves_since && *since <= seating.seq &&
      seating.seq - *since <= most) {
    table["frames"] = last_frames_json(words, room.game, perspective, seating.seq - *since);
    table["log"] = nullptr;
  } else {
    table["frames"] = json::array();
    table["log"] = log_json(words, room.game.record(), perspective);
  }
}

json::object prompt_json(const Wording& words, const Game& game, const View& view,
                         const json::object& shown, Card source) {
  const bool asked = must_move(game, view.seat);
  json::object prompt;
  prompt["text"] = prompt_text(words, view.table, view.seat);
  prompt["source"] = source == Card::none ? json::value() : json::value(words.cards()[source].id);
  prompt["answers"] = asked ? answers_json(words, view, shown) : json::array();
  prompt["automatic"] = asked && game.automatic_answer().has_value();
  return prompt;
}

void add_choices(json::object& table, const Wording& words, const Game& game, const View& view) {
  const auto prompt = game.winner() ? std::nullopt : prompt_of(view.table);
  const bool acting = !prompt && must_move(game, view.seat);
  json::value asked;
  if (prompt) asked = prompt_json(words, game, view, table.at("view").get_object(), prompt->source);
  json::value warnings;
  if (acting) {
    const std::vector<RichText> texts = end_warnings(words, view.table);
    warnings = json::array(texts.begin(), texts.end());
  }
  table["prompt"] = std::move(asked);
  table["actions"] = acting ? actions_json(words, view.table) : json::array();
  table["end_warnings"] = std::move(warnings);
}

}  // namespace

json::object game_json(const Call& call, const Room& room) {
  return describe_game(call, room, view_of(room.game.state(), call.viewer(room)));
}

json::object table_json(const Call& call, const Room& room, std::optional<std::int64_t> since) {
  return table_json(call, room, call.viewer(room), since);
}

json::object table_json(const Call& call, const Room& room, Viewer viewer,
                        std::optional<std::int64_t> since) {
  const Record& record = room.game.record();
  const Seating& seating = room.seating;
  const View view = view_of(record.position, viewer);
  const CardSet& cards = *record.cards;
  const Wording words(call.locale, cards);

  json::object table = describe_game(call, room, view);
  add_standing(table.at("view").get_object(), words, view.table);
  table["id"] = room.id;
  table["mode"] = name_of(seating.mode);
  table["seat"] = seat_json(cards, viewer);
  table["players"] =
      players_json(call.locale, record, seating, call.service.live.connected(room.id));
  table["rules_name"] = rules_name(call.locale, record.rules);
  add_story(table, words, room, viewer, since);
  add_choices(table, words, room.game, view);
  table["undo"] =
      json::object{{"state", name_of(viewer ? room.undo_state(*viewer) : UndoState::none)},
                   {"asked_by", seat_json(cards, seating.undo_asked_by)}};
  table["result"] = record.winner() ? json::value(result_json(call.locale, record)) : json::value();
  if (const auto seat = room.open_seat()) table["open_seat"] = cards.seat_id(*seat);
  table["rematch_by"] = seat_json(cards, seating.rematch_by);
  if (record.challenge) table["challenge"] = table_attempt_json(call.locale, record);
  return table;
}

json::object players_json(const Locale& locale, const Record& record, const Seating& seating,
                          PerSeat<bool> connected) {
  return by_seat(*record.cards, [&](Seat seat) {
    const Participant& player = record.players[seat];
    const bool person = player.is_person();
    return json::object{{"name", person ? player.name : describe_bot(locale, player.bot).name},
                        {"bot", person ? json::value() : json::value(player.bot)},
                        {"joined", !seating.is_vacant(seat)},
                        {"connected", !person || connected[seat]}};
  });
}

void add_clock(json::object& reply, const CardSet& cards, const Seating& seating, Duration now) {
  if (!seating.clock) return;
  const GameClock clock = seating.clock->at(now);
  const auto in_seconds = [](Duration time) { return std::chrono::duration<double>(time).count(); };
  json::object shown = time_control_json(clock.control);
  shown["left"] = by_seat(cards, [&](Seat seat) { return in_seconds(clock.left[seat]); });
  shown["running"] = seat_json(cards, clock.running);
  shown["wait"] = in_seconds(clock.wait);
  reply["clock"] = std::move(shown);
}

json::object result_json(const Locale& locale, const Record& record) {
  const Figures figures = figures_of(record);
  json::array rows;
  for (std::size_t index = 0; index < figures.size(); ++index) {
    json::object row = by_seat(*record.cards, [&](Seat seat) { return figures[index][seat]; });
    row["id"] = kNames<Figure>[index];
    row["name"] = locale("figure." + std::string(kNames<Figure>[index]));
    rows.push_back(std::move(row));
  }
  json::object result{{"winner", seat_json(*record.cards, record.winner())},
                      {"resigned", record.resigned.has_value()},
                      {"assisted", record.assisted},
                      {"turns", record.position.turn_number},
                      {"figures", std::move(rows)}};
  if (record.out_of_time) result["on_time"] = true;
  if (record.challenge) result["verdict"] = verdict_text(locale, record);
  return result;
}

}  // namespace swdb::service
