// Bringing a game back from a backup, without doubling it or losing a move of either version.

#include <algorithm>

#include "service/routes/new_game.h"

namespace swdb::service {
namespace {

constexpr std::size_t kMaxVersionsHeld = 100;

/// Whether `later` is the same game as `earlier`, at the same point or further on.
bool goes_on_from(const Record& later, const Record& earlier) {
  const bool same_deal = later.seed == earlier.seed && later.bot_seed == earlier.bot_seed &&
                         later.rules == earlier.rules && later.players == earlier.players &&
                         later.cards->matchup == earlier.cards->matchup &&
                         later.cards->source == earlier.cards->source;
  if (!same_deal || later.moves.size() < earlier.moves.size()) return false;
  if (earlier.winner() &&
      (later.winner() != earlier.winner() || later.moves.size() > earlier.moves.size())) {
    return false;
  }
  return std::equal(earlier.moves.begin(), earlier.moves.end(), later.moves.begin(),
                    [](const auto& one, const auto& other) { return one.text == other.text; });
}

Response restored(const Ticket& ticket, std::string_view outcome) {
  return json_reply({{"id", ticket.id}, {"token", ticket.token}, {"outcome", outcome}});
}

/// The versions of the game that the caller has here, of those that the body's `held` names.
std::vector<std::pair<Ticket, RoomPtr>> versions_held(const Call& call) {
  const json::array& held = read_array(required(call.body(), "held"), "held");
  if (held.size() > kMaxVersionsHeld)
    throw Error(tr("games may list at most {}", kMaxVersionsHeld));
  std::vector<std::pair<Ticket, RoomPtr>> versions;
  for (const json::value& entry : held) {
    const json::object& given = read_object(entry, "held[]");
    Ticket ticket{std::string(read_string(required(given, "id"), "id")),
                  std::string(read_string(required(given, "token"), "token"))};
    try {
      if (!call.service.rooms.glimpse(ticket.id)) continue;
      RoomPtr room = call.service.rooms.get(ticket.id);
      if (room->seating.seats_of(call.tokens(), ticket.token) == PerSeat<bool>{}) continue;
      versions.emplace_back(std::move(ticket), std::move(room));
    } catch (const DamagedGame&) {
      continue;  // This is what a backup is for.
    }
  }
  return versions;
}

/// Moves the game on to where `record` has got, if that loses nothing.
bool advance(const Call& call, const std::string& id, const Record& record) {
  bool advanced = false;
  call.service.rooms.change(id, [&](Room& room) {
    const Record& present = room.game.record();
    advanced = room.seating.mode != Mode::human && goes_on_from(record, present);
    if (!advanced) return;
    Record merged = record;
    merged.assisted |= present.assisted;
    merged.hinted |= present.hinted;
    room.game = Game(std::move(merged));
  });
  return advanced;
}

/// The body's `seat` is null for two people at one screen.
Lineup lineup_in(const Call& call, const Record& record) {
  Lineup lineup{.mode = Mode::hotseat, .seat = read_own_seat(call, *record.cards)};
  lineup.opened = call.given("opened") && read_bool(*call.given("opened"), "opened");
  const bool has_bot = !record.players[opponent(lineup.seat)].is_person();
  if (call.given("seat")) lineup.mode = has_bot ? Mode::bot : Mode::human;
  const bool can_go_on = lineup.mode != Mode::human && record.players[lineup.seat].is_person() &&
                         has_bot == (lineup.mode == Mode::bot);
  if (!record.winner() && !can_go_on) throw Refusal(HttpStatus::bad_request, "cannot_restore");
  return lineup;
}

/// As the hosts make them, and so safe in a link.
bool is_game_id(std::string_view id) {
  return id.size() >= 12 && id.size() <= 32 && std::ranges::all_of(id, [](char letter) {
           return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                  (letter >= '0' && letter <= '9') || letter == '-' || letter == '_';
         });
}

Ticket add_game(const Call& call, const Lineup& lineup, Record record) {
  Ticket ticket{std::string(call.text("id")), call.tokens().new_token()};
  Room room{ticket.id, seating_for(call.tokens(), lineup, ticket), Game(std::move(record))};
  room.seating.left[opponent(lineup.seat)] = lineup.mode == Mode::human;
  if (call.given("updated")) {
    room.seating.updated = std::min<std::int64_t>(
        call.number("updated"), std::chrono::system_clock::to_time_t(call.service.host.now()));
  }
  // It keeps its id where it can, as the player's progress refers to that.
  if (is_game_id(room.id) && call.service.rooms.create_if_free(room)) return ticket;
  ticket.id = room.id = call.tokens().new_game_id();
  call.service.rooms.create(std::move(room));
  return ticket;
}

Response restore_game(const Call& call) {
  count_new_game(call);
  Record record = read_upload(call);
  const Lineup lineup = lineup_in(call, record);
  const auto versions = versions_held(call);
  for (const auto& [ticket, room] : versions) {
    if (goes_on_from(room->game.record(), record)) return restored(ticket, "known");
  }
  for (const auto& [ticket, room] : versions) {
    if (advance(call, ticket.id, record)) return restored(ticket, "advanced");
  }
  return restored(add_game(call, lineup, std::move(record)), "added");
}

constexpr std::array kRestoreRoutes{
    Route{"POST", "restore", restore_game, Pace::slow, kMaxUploadBytes},
};

}  // namespace

std::span<const Route> restore_routes() { return kRestoreRoutes; }

}  // namespace swdb::service
