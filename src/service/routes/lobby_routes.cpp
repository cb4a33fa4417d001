// Starting and finding games.

#include <fmt/format.h>

#include "bots/bot.h"
#include "engine/engine.h"
#include "notation/matchup_json.h"
#include "notation/position.h"
#include "service/replies/attempt.h"
#include "service/replies/career.h"
#include "service/replies/table.h"
#include "service/routes/new_game.h"
#include "text/card_json.h"
#include "text/rules_text.h"

namespace swdb::service {
namespace {

constexpr std::size_t kMaxSummaries = 100;

Game deal(const Call& call, const CardSetPtr& cards, const Rules& rules, const Lineup& lineup) {
  Host& host = call.service.host;
  return Game(GameSetup{.cards = cards,
                        .rules = rules,
                        .players = lineup.players,
                        .seed = host.new_seed(),
                        .bot_seed = host.new_seed().low});
}

Response create_with(const Call& call, const CardSetPtr& offered) {
  const CardSetPtr cards = cards_for(call.body(), offered);
  const Lineup lineup = read_lineup(call, read_own_seat(call, *cards));
  const Rules rules = call.given("rules") ? parse_rules(*call.given("rules")) : Rules{};
  count_new_game(call);
  return open_room(call, lineup, deal(call, cards, rules, lineup));
}

Response create(const Call& call) {
  if (call.given("challenge")) {
    refuse_unknown_keys(call.body(), "body", {"challenge", "name"});
    return open_challenge(call, known_challenge(call, call.text("challenge")));
  }
  refuse_unknown_keys(call.body(), "body",
                      {"rules", "matchup", "seat", "opponent", "name", "clock"});
  return create_with(call, call.service.cards);
}

Response create_custom(const Call& call) {
  refuse_unknown_keys(call.body(), "body",
                      {"cards", "rules", "matchup", "seat", "opponent", "name", "clock"});
  return create_with(call, read_card_file(call));
}

/// With `keep_side`, the body's `seat` is only a preference, and may be a faction that the record
/// does not have. Only in a game that goes on can one choose to take over the other side.
Seat side_to_take(const Call& call, const Record& record) {
  const json::value* keep = call.given("keep_side");
  const bool keeps = keep && read_bool(*keep, "keep_side");
  const Seat asked = keeps && call.given("seat")
                         ? record.cards->find_seat(call.text("seat")).value_or(Seat::first)
                         : read_own_seat(call, *record.cards);
  if (call.given("seat") && !keeps && !record.winner()) return asked;
  return own_seat(record, read_name(call)).value_or(asked);
}

/// A challenge goes on against its own opponent. From the other side it is an ordinary game.
void keep_or_drop_challenge(Record& record, Lineup& lineup) {
  if (!record.challenge || record.winner()) return;
  const Seat other = opponent(lineup.seat);
  if (lineup.seat == record.challenge->seat && is_built_in_bot(record.players[other].bot)) {
    lineup.mode = Mode::bot;
    lineup.players[other] = record.players[other];
  } else {
    record.challenge.reset();
  }
}

Response open_record(const Call& call) {
  count_new_game(call);
  Record record = read_upload(call);
  Lineup lineup = read_lineup(call, side_to_take(call, record));
  lineup.opened = !record.moves.empty();
  keep_or_drop_challenge(record, lineup);
  for (const Seat seat : kSeats) {
    Participant& player = record.players[seat];
    if (record.winner()) continue;
    Participant& next = lineup.players[seat];
    if (next.is_person() && next.name.empty()) next.name = player.name;
    player = next;
  }
  if (record.winner()) {
    lineup.mode = record.players[opponent(lineup.seat)].is_person() ? Mode::human : Mode::bot;
  }
  return open_room(call, lineup, Game(std::move(record)));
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
  const std::optional<Glimpse> glimpse = call.service.rooms.glimpse(id);
  if (!glimpse) return std::nullopt;
  const Seating& seating = glimpse->seating;
  const Record& record = glimpse->record;
  const PerSeat<bool> held = seating.seats_of(call.tokens(), token);
  if (held == PerSeat<bool>{}) return std::nullopt;

  const Seat seat = held[Seat::first] ? Seat::first : Seat::second;
  const State& state = record.position;
  const CardSet& cards = *record.cards;
  json::object reply{
      {"id", id},
      {"mode", name_of(seating.mode)},
      {"seat", seat_json(cards, seating.mode == Mode::hotseat ? Viewer() : seat)},
      {"players", players_json(call.locale, record, seating, call.service.live.connected(id))},
      {"factions", factions_json({call.locale, cards})},
      {"rules_name", rules_name(call.locale, record.rules)},
      {"turn_number", state.turn_number},
      {"to_move", seat_json(cards, record.winner() ? std::nullopt : to_move(state))},
      {"winner", seat_json(cards, record.winner())},
      {"lost", by_seat(cards, [&](Seat loser) { return state.players[loser].lost.size(); })},
      {"shared", seating.shared[seat]},
      {"updated", seating.updated}};
  add_clock(reply, cards, seating, call.service.host.uptime());
  if (seating.opened) reply["opened"] = true;
  if (record.winner() && seating.mode != Mode::hotseat)
    reply["result"] = past_game_json(record, seating, seat);
  if (record.challenge) reply["challenge"] = attempt_json(call.locale, record);
  return reply;
}

Response summaries(const Call& call) {
  const json::array& wanted = read_array(required(call.body(), "games"), "games");
  if (wanted.size() > kMaxSummaries) {
    throw Error(tr("games may list at most {}", kMaxSummaries));
  }
  json::array games;
  json::array damaged;
  for (const json::value& entry : wanted) {
    const json::object& ticket = read_object(entry, "games[]");
    const std::string id(read_string(required(ticket, "id"), "id"));
    const std::string_view token = read_string(required(ticket, "token"), "token");
    try {
      if (auto found = summary(call, id, token)) games.push_back(std::move(*found));
    } catch (const DamagedGame& damage) {
      if (damage.has_seat(call.tokens(), token)) damaged.emplace_back(id);
    }
  }
  return json_reply({{"games", std::move(games)}, {"damaged", std::move(damaged)}});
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
  if (room.seating.clock) lineup.time_control = room.seating.clock->control;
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
    Route{"POST", "workshop/games", create_custom, Pace::slow, kMaxCardFileBodyBytes},
    Route{"POST", "records", open_record, Pace::slow, kMaxUploadBytes},
    Route{"GET", "games/ID/record", download_record, Pace::slow},
    Route{"POST", "summaries", summaries},
    Route{"POST", "games/ID/rematch", rematch},
};

}  // namespace

std::span<const Route> lobby_routes() { return kLobbyRoutes; }

}  // namespace swdb::service
