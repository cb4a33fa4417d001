// Starting, joining, finding and leaving games.

#include <fmt/format.h>

#include "bots/bot.h"
#include "engine/engine.h"
#include "notation/position.h"
#include "service/replies/table.h"
#include "service/routes/new_game.h"
#include "text/rules_text.h"

namespace swdb::service {
namespace {

constexpr std::size_t kMaxUploadBytes = 4 << 20;
constexpr std::size_t kMaxSummaries = 100;

Game deal(const Call& call, const CardSetPtr& cards, const Rules& rules, const Lineup& lineup) {
  Host& host = call.service.host;
  return Game(GameSetup{.cards = cards,
                        .rules = rules,
                        .players = lineup.players,
                        .seed = host.new_seed(),
                        .bot_seed = host.new_seed().low});
}

Response create(const Call& call) {
  refuse_unknown_keys(call.body(), "body", {"rules", "seat", "opponent", "name"});
  const Lineup lineup = read_lineup(call);
  const Rules rules = call.given("rules") ? parse_rules(*call.given("rules")) : Rules{};
  count_new_game(call);
  return open_room(call, lineup, deal(call, call.service.cards, rules, lineup));
}

Response join(const Call& call) {
  const std::string_view invite = call.text("invite");
  const std::string name = read_name(call);
  const Ticket ticket{call.id, call.tokens().new_token()};
  call.service.rooms.change(call.id, [&](Room& room) {
    Seating& seating = room.seating;
    if (!call.tokens().matches(seating.invite, invite)) {
      throw Refusal(HttpStatus::forbidden, seating.invite.empty() ? "invite_used" : "bad_invite");
    }
    const Seat seat = seating.is_vacant(Seat::empire) ? Seat::empire : Seat::rebel;
    seating.invite.clear();
    seating.tokens[seat] = call.tokens().hash(ticket.token);
    room.game.set_player(seat, {.name = name});
  });
  return ticket_reply(ticket);
}

Game read_upload(const Call& call) {
  const std::string_view text = call.text("record");
  try {
    Record record = parse_record(text);
    for (Participant& player : record.players.values) {
      if (!is_fit_name(player.name)) player.name.clear();
      // A record can name a command or a file, which nothing here may ever start or read.
      if (!is_built_in_bot(player.bot)) player.bot.clear();
    }
    return Game(std::move(record));
  } catch (const Error& error) {
    throw Refusal(HttpStatus::bad_request, "bad_record", error.what());
  }
}

Response open_record(const Call& call) {
  Lineup lineup = read_lineup(call);
  count_new_game(call);
  Game game = read_upload(call);
  if (game.winner()) {
    lineup.mode = game.player(opponent(lineup.seat)).is_person() ? Mode::human : Mode::bot;
    return open_room(call, lineup, std::move(game));
  }
  for (const Seat seat : kSeats) {
    Participant& player = lineup.players[seat];
    if (player.is_person() && player.name.empty()) player.name = game.player(seat).name;
    game.set_player(seat, player);
  }
  return open_room(call, lineup, std::move(game));
}

Response download_record(const Call& call) {
  const RoomPtr room = call.room();
  // The seed tells the cards to come, which only the owner of a private host may know.
  if (call.service.host.network()) room->require_finished();
  Response response;
  response.headers = {
      {"Content-Type", "application/json"},
      {"Content-Disposition", fmt::format("attachment; filename=\"swdb-{}.json\"", room->id)}};
  response.body = record_text(room->game.record());
  return response;
}

std::optional<json::object> summary(const Call& call, const std::string& id,
                                    std::string_view token) {
  std::optional<Glimpse> glimpse;
  try {
    glimpse = call.service.rooms.glimpse(id);
  } catch (const DamagedGame& error) {
    call.service.host.log_problem(error.what());
  }
  if (!glimpse) return std::nullopt;
  const Seating& seating = glimpse->seating;
  const Record& record = glimpse->record;
  const PerSeat<bool> held = seating.seats_of(call.tokens(), token);
  if (held == PerSeat<bool>{}) return std::nullopt;

  const Seat seat = held[Seat::empire] ? Seat::empire : Seat::rebel;
  const State& state = record.position;
  return json::object{
      {"id", id},
      {"mode", name_of(seating.mode)},
      {"seat", seat_json(seating.mode == Mode::hotseat ? Viewer() : seat)},
      {"players", players_json(call.locale, record, seating, call.service.live.connected(id))},
      {"rules_name", rules_name(call.locale, record.rules)},
      {"turn_number", state.turn_number},
      {"to_move", seat_json(record.winner() ? std::nullopt : to_move(state))},
      {"winner", seat_json(record.winner())},
      {"lost", by_seat([&](Seat loser) { return state.players[loser].lost.size(); })},
      {"updated", seating.updated}};
}

Response summaries(const Call& call) {
  const json::array& wanted = read_array(required(call.body(), "games"), "games");
  if (wanted.size() > kMaxSummaries) {
    throw Error(tr("games may list at most {}", kMaxSummaries));
  }
  json::array games;
  for (const json::value& entry : wanted) {
    const json::object& ticket = read_object(entry, "games[]");
    const std::string id(read_string(required(ticket, "id"), "id"));
    if (auto found = summary(call, id, read_string(required(ticket, "token"), "token"))) {
      games.push_back(std::move(*found));
    }
  }
  return json_reply({{"games", std::move(games)}});
}

Response leave(const Call& call) {
  Rooms& rooms = call.service.rooms;
  try {
    rooms.change(call.id, [&](Room& room) {
      const PerSeat<bool> held = call.seats(room.seating);
      for (const Seat seat : kSeats) {
        if (held[seat]) room.leave(seat);
      }
    });
  } catch (const DamagedGame&) {
    // It may still be listed among a player's games, so they must be able to be rid of it.
    if (const auto glimpse = rooms.glimpse(call.id)) {
      call.seats(glimpse->seating);
      rooms.discard(call.id);
    }
  }
  return json_reply({{"ok", true}});
}

/// The caller's ticket to a rematch is worked out from their token, so it is the same each time.
Ticket rematch_ticket(const Call& call, const std::string& id) {
  return {id, call.tokens().derive(call.token(), id)};
}

void start_rematch(const Call& call, Room& room, Seat seat) {
  if (room.seating.left[opponent(seat)]) throw Refusal(HttpStatus::conflict, "opponent_left");
  count_new_game(call);
  Lineup lineup{.mode = room.seating.mode, .seat = opponent(seat)};
  lineup.players[opponent(seat)].name = room.game.player(seat).name;
  lineup.players[seat] = room.game.player(opponent(seat));
  const Ticket ticket = rematch_ticket(call, call.tokens().new_game_id());
  Game game = deal(call, room.game.cards(), room.game.record().rules, lineup);
  call.service.rooms.create(
      {ticket.id, seating_for(call.tokens(), lineup, ticket), std::move(game)});
  room.seating.rematch = ticket.id;
  if (lineup.mode == Mode::human) room.seating.rematch_by = seat;
}

Response rematch(const Call& call) {
  Rooms& rooms = call.service.rooms;
  const RoomPtr finished = rooms.change(call.id, [&](Room& room) {
    const Seat seat = call.actor(room);
    room.require_finished();
    const std::string next = room.seating.rematch;
    if (next.empty() || !rooms.glimpse(next)) return start_rematch(call, room, seat);
    rooms.change(next, [&](Room& second) {
      second.seating.tokens[opponent(seat)] = call.tokens().hash(rematch_ticket(call, next).token);
      second.seating.left[opponent(seat)] = false;
    });
  });
  return ticket_reply(rematch_ticket(call, finished->seating.rematch));
}

constexpr std::array kLobbyRoutes{
    Route{"POST", "games", create},
    Route{"POST", "games/ID/join", join},
    Route{"POST", "records", open_record, Pace::slow, kMaxUploadBytes},
    Route{"GET", "games/ID/record", download_record, Pace::slow},
    Route{"POST", "summaries", summaries},
    Route{"DELETE", "games/ID", leave},
    Route{"POST", "games/ID/rematch", rematch},
};

}  // namespace

std::span<const Route> lobby_routes() { return kLobbyRoutes; }

}  // namespace swdb::service
