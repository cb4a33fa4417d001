#include "server/api/new_game.h"

#include <utf8proc.h>

#include "base/words.h"
#include "bots/bot.h"

namespace swdb::server {
namespace {

constexpr int kMaxNameLength = 40;
/// A long upload counts as several games, for the room that it takes on the disk.
constexpr std::size_t kBytesPerGame = 100 << 10;

/// Controls, and the marks that would turn the text around a name back to front.
bool upsets_text(utf8proc_int32_t character) {
  const utf8proc_property_t& property = *utf8proc_get_property(character);
  switch (property.bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_RLI: return true;
    default: return property.category == UTF8PROC_CATEGORY_CC;
  }
}

}  // namespace

bool is_fit_name(std::string_view name) {
  for (int length = 0; !name.empty(); ++length) {
    utf8proc_int32_t character = 0;
    const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(name.data()),
                                        std::ssize(name), &character);
    if (bytes < 0 || length == kMaxNameLength || upsets_text(character)) return false;
    name.remove_prefix(bytes);
  }
  return true;
}

std::string read_name(const Call& call) {
  const std::string_view name = call.given("name") ? call.text("name") : "";
  if (!is_fit_name(name)) {
    throw Refusal(HttpStatus::bad_request, "bad_name", std::to_string(kMaxNameLength));
  }
  return std::string(name);
}

Lineup read_lineup(const Call& call) {
  Lineup lineup;
  if (const json::value* seat = call.given("seat")) lineup.seat = read_enum<Seat>(*seat, "seat");
  lineup.players[lineup.seat].name = read_name(call);
  const std::string_view other = call.given("opponent") ? call.text("opponent") : kDefaultLevel;
  lineup.mode = named<Mode>(other).value_or(Mode::bot);
  if (lineup.mode == Mode::bot) {
    if (!is_built_in_bot(other))
      throw Refusal(HttpStatus::bad_request, "bad_opponent", quote(other));
    lineup.players[opponent(lineup.seat)].bot = other;
  }
  return lineup;
}

void count_new_game(const Call& call) {
  const int games = 1 + static_cast<int>(call.request.body.size() / kBytesPerGame);
  if (!call.backend.new_games.allow(call.client(), games)) {
    throw Refusal(HttpStatus::too_many_requests, "too_many_games");
  }
}

Seating seating_for(const Lineup& lineup, const Ticket& ticket) {
  Seating seating{.mode = lineup.mode};
  for (const Seat seat : kSeats) {
    if (seat == lineup.seat || lineup.mode == Mode::hotseat) {
      seating.tokens[seat] = hash_token(ticket.token);
    }
  }
  if (!ticket.invite.empty()) seating.invite = hash_token(ticket.invite);
  return seating;
}

Response open_room(const Call& call, const Lineup& lineup, Game game) {
  const bool invites = lineup.mode == Mode::human && !game.winner();
  Ticket ticket;
  if (invites) ticket.invite = new_token();
  Seating seating = seating_for(lineup, ticket);
  // Nobody will come to the other seat of a game that is over.
  seating.left[opponent(lineup.seat)] = lineup.mode == Mode::human && !invites;
  call.backend.rooms.create({ticket.id, std::move(seating), std::move(game)});
  return ticket_reply(ticket);
}

Response ticket_reply(const Ticket& ticket) {
  json::object reply{{"id", ticket.id}, {"token", ticket.token}};
  if (!ticket.invite.empty()) reply["invite"] = ticket.invite;
  return json_reply(std::move(reply));
}

}  // namespace swdb::server
