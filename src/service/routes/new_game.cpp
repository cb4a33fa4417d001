#include "service/routes/new_game.h"

#include "base/unicode.h"
#include "base/words.h"
#include "bots/bot.h"
#include "cards/card_file.h"
#include "challenge/catalogue.h"

namespace swdb::service {
namespace {

constexpr std::size_t kMaxNameLength = 40;
/// A long upload counts as several games, for the work that it takes.
constexpr std::size_t kBytesPerGame = 1 << 20;
/// A card file is read, stored and fitted to a net.
constexpr int kGamesPerCardFile = 3;
constexpr std::size_t kCardFileBytesPerGame = std::size_t{16} * 1024;

void count_games(const Call& call, int games) {
  if (!call.service.host.admit_games(call.request.client, games)) {
    throw Refusal(HttpStatus::too_many_requests, "too_many_games");
  }
}

bool is_fit_name(std::string_view name) {
  return is_utf8(name) && characters_of(name).size() <= kMaxNameLength && !has_controls(name);
}

}  // namespace

std::string read_name(const Call& call) {
  const std::string_view name = call.given("name") ? call.text("name") : "";
  if (!is_fit_name(name)) {
    throw Refusal(HttpStatus::bad_request, "bad_name", std::to_string(kMaxNameLength));
  }
  return has_visible(name) ? std::string(name) : "";
}

Seat read_own_seat(const Call& call, const CardSet& cards) {
  const json::value* seat = call.given("seat");
  return seat ? read_seat(cards, *seat, "seat") : Seat::first;
}

Lineup read_lineup(const Call& call, Seat seat) {
  Lineup lineup{.seat = seat};
  lineup.players[lineup.seat].name = read_name(call);
  const std::string_view other = call.given("opponent") ? call.text("opponent") : kDefaultLevel;
  lineup.mode = named<Mode>(other).value_or(Mode::bot);
  if (lineup.mode == Mode::bot) {
    if (!is_built_in_bot(other))
      throw Refusal(HttpStatus::bad_request, "bad_opponent", quote(other));
    lineup.players[opponent(lineup.seat)].bot = other;
  }
  if (const json::value* clock = call.given("clock"))
    lineup.time_control = read_time_control(*clock);
  return lineup;
}

Record read_upload(const Call& call) {
  const std::string_view text = call.text("record");
  Record record;
  try {
    record = parse_record(text);
  } catch (const Error& error) {
    throw Refusal(HttpStatus::bad_request, "bad_record", error.what());
  }
  for (const Seat seat : kSeats) {
    Participant& player = record.players[seat];
    if (!is_fit_name(player.name) || !has_visible(player.name)) player.name.clear();
    // A record can name a command or a file, which nothing here may ever start or read.
    if (!is_built_in_bot(player.bot)) player.bot.clear();
  }
  return record;
}

void count_new_game(const Call& call) {
  count_games(call, 1 + static_cast<int>(call.request.body.size() / kBytesPerGame));
}

CardSetPtr read_card_file(const Call& call) {
  const std::string_view text = call.text("cards");
  count_games(call, kGamesPerCardFile + static_cast<int>(text.size() / kCardFileBytesPerGame));
  try {
    return parse_card_set(text, "cards");
  } catch (const Error& error) {
    throw Refusal(HttpStatus::bad_request, "bad_card_file", error.what());
  }
}

Seating seating_for(const Tokens& tokens, const Lineup& lineup, const Ticket& ticket) {
  Seating seating{.mode = lineup.mode, .opened = lineup.opened};
  for (const Seat seat : kSeats) {
    if (seat == lineup.seat || lineup.mode == Mode::hotseat) {
      seating.tokens[seat] = tokens.hash(ticket.token);
    }
  }
  if (!ticket.invite.empty()) seating.invite = tokens.hash(ticket.invite);
  if (lineup.time_control) seating.clock.emplace(*lineup.time_control);
  return seating;
}

Response open_room(const Call& call, const Lineup& lineup, Game game) {
  const bool invites = lineup.mode == Mode::human && !game.winner();
  const Tokens& tokens = call.tokens();
  Ticket ticket{tokens.new_game_id(), tokens.new_token()};
  if (invites) {
    call.network();
    ticket.invite = tokens.new_token();
  }
  Seating seating = seating_for(tokens, lineup, ticket);
  if (game.winner()) seating.clock.reset();
  // Nobody will come to the other seat of a game that is over.
  seating.left[opponent(lineup.seat)] = lineup.mode == Mode::human && !invites;
  call.service.rooms.create({ticket.id, std::move(seating), std::move(game)});
  return ticket_reply(ticket);
}

Response open_challenge(const Call& call, const Challenge& challenge) {
  const Participant player{.name = read_name(call)};
  count_new_game(call);
  return open_room(call, {.seat = challenge.brief.seat},
                   begin_challenge(challenge, call.service.host.new_seed(), player));
}

Challenge known_challenge(const Call& call, std::string_view id) {
  return find_challenge(id, std::chrono::floor<std::chrono::days>(call.service.host.now()));
}

Response ticket_reply(const Ticket& ticket) {
  json::object reply{{"id", ticket.id}, {"token", ticket.token}};
  if (!ticket.invite.empty()) reply["invite"] = ticket.invite;
  return json_reply(std::move(reply));
}

}  // namespace swdb::service
