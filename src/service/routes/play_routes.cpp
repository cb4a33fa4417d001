// Looking at a game and playing it.

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "game/advice.h"
#include "game/undo_text.h"
#include "service/replies/choices.h"
#include "service/replies/frames.h"
#include "service/replies/table.h"

namespace swdb::service {
namespace {

/// An attack with every card in play.
constexpr std::size_t kMaxGestureMoves = kMaxInPlay + 1;

Response show_game(const Call& call) {
  const RoomPtr room = call.room();
  return json_reply(game_json(call, *room));
}

Response make_move(const Call& call) {
  const RoomPtr after = call.service.rooms.change(call.id, [&](Room& room) {
    const Seat seat = call.actor(room);
    const std::string move(call.text("move"));
    room.require_seq(call.number("seq"));
    room.play(seat, {&move, 1}, false);
  });
  return json_reply(game_json(call, *after));
}

Response show_table(const Call& call) {
  std::optional<std::int64_t> since;
  if (const auto text = call.request.parameter("since")) {
    const char* end = std::to_address(text->end());
    const auto [rest, error] =
        std::from_chars(std::to_address(text->begin()), end, since.emplace());
    if (error != std::errc() || rest != end) throw Error(tr("since must be a whole number"));
  }
  return json_reply(table_json(call, *call.room(), since));
}

void play_moves(const Call& call, Room& room, Seat seat) {
  std::vector<std::string> moves;
  for (const json::value& move : read_array(required(call.body(), "moves"), "moves")) {
    moves.emplace_back(read_string(move, "move"));
  }
  if (moves.empty() || moves.size() > kMaxGestureMoves) {
    throw Error(tr("moves must list from 1 to {}", kMaxGestureMoves));
  }
  const json::value* joined = call.given("joined");
  room.play(seat, moves, joined && read_bool(*joined, "joined"));
}

void apply_gesture(const Call& call, Room& room) {
  const Seat seat = call.actor(room);
  const std::string_view kind = call.text("kind");
  read_choice(required(call.body(), "kind"), "kind",
              {"moves", "play_all", "undo", "answer_undo", "resign"});
  if (kind == "resign") return room.resign(seat);
  room.require_seq(call.number("seq"));
  if (kind == "undo") return room.undo(seat);
  if (kind == "answer_undo") {
    return room.answer_undo(seat, read_bool(required(call.body(), "grant"), "grant"));
  }
  if (kind == "play_all") {
    room.play_all(seat);
  } else {
    play_moves(call, room, seat);
  }
  room.game.answer_automatically(seat);
}

Response make_gesture(const Call& call) {
  const auto since = call.given("seq") ? std::optional(call.number("seq")) : std::nullopt;
  const RoomPtr after =
      call.service.rooms.change(call.id, [&](Room& room) { apply_gesture(call, room); });
  return json_reply(table_json(call, *after, since));
}

/// An `UndoLoss`: of the request that awaits consent, or else of the caller's own undo.
Response preview_undo(const Call& call) {
  const RoomPtr room = call.room();
  const Game& game = room->game;
  const auto loss = game.undo_loss(room->seating.undo_asked_by.value_or(call.actor(*room)));
  if (!loss) throw Refusal(HttpStatus::conflict, "nothing_to_undo");
  const Wording words(call.locale, *game.cards());
  const Viewer viewer = call.viewer(*room);
  json::array log;
  for (const LogLine& line : undo_log(words, game, *loss, viewer)) {
    log.push_back(line_json(words.cards(), line));
  }
  return json_reply({{"seq", room->seating.seq},
                     {"other_moves", loss->other_moves},
                     {"learnt", loss->learnt},
                     {"summary", undo_summary(words, *loss, viewer)},
                     {"log", std::move(log)}});
}

Group read_group(const json::value& value, const State& table) {
  const Group ready = with_committed(table, ready_attackers(table, false));
  const Group ready_for_row = ready_attackers(table, true);
  Group group;
  for (const json::value& entry : read_array(value, "cards")) {
    const auto slot = static_cast<std::uint8_t>(read_int(entry, "cards[]", 0, kMaxInPlay));
    if (!ready.contains(slot) && !ready_for_row.contains(slot)) {
      throw Error(tr("the card at {} cannot attack", slot));
    }
    if (!group.contains(slot)) group.push_back(slot);
  }
  std::sort(group.begin(), group.end());
  return group;
}

Group suggest_group(const json::value& value, const State& table) {
  const json::object& target = read_object(value, "target");
  if (read_choice(required(target, "zone"), "target.zone", {"base", "row"}) == 0) {
    return suggest_base_group(table);
  }
  const auto index = read_int(required(target, "index"), "index", 0, table.row.size() - 1);
  return suggest_row_group(table, static_cast<int>(index));
}

Response preview_attack(const Call& call) {
  const RoomPtr room = call.room();
  const Seat seat = call.actor(*room);
  room->require_seq(call.number("seq"));
  room->require_turn(seat);
  const State table = view_of(room->game.state(), seat).table;
  if (prompt_of(table)) throw Refusal(HttpStatus::conflict, "prompt_pending");
  const json::value* cards = call.given("cards");
  const Group group =
      cards ? read_group(*cards, table) : suggest_group(required(call.body(), "target"), table);
  return json_reply(attack_plan_json({call.locale, table.cards()}, table, group));
}

Response follow(const Call& call) {
  if (!call.request.websocket) throw Error(tr("this route is a WebSocket"));
  Response response;
  call.service.rooms.hold(call.id, [&](const Room* room) {
    response.conversation = call.service.live.follow(call.id, room ? &room->seating : nullptr);
    if (room) call.service.bots.wake(*room);
  });
  return response;
}

constexpr std::array kPlayRoutes{
    Route{"GET", "games/ID", show_game},         Route{"POST", "games/ID/moves", make_move},
    Route{"GET", "games/ID/table", show_table},  Route{"POST", "games/ID/gestures", make_gesture},
    Route{"GET", "games/ID/undo", preview_undo}, Route{"POST", "games/ID/attack", preview_attack},
    Route{"GET", "games/ID/live", follow},
};

}  // namespace

std::span<const Route> play_routes() { return kPlayRoutes; }

}  // namespace swdb::service
