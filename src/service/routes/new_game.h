#pragma once

#include "challenge/challenge.h"
#include "service/routes/call.h"

namespace swdb::service {

/// Room for the largest card file as a JSON string.
inline constexpr std::size_t kMaxCardFileBodyBytes = 1 << 20;

/// As a JSON string, a record takes at most twice its length.
inline constexpr std::size_t kMaxUploadBytes = 2 * kMaxWrittenBytes;

/// A seat in a game, as its holder is told once.
struct Ticket {
  std::string id;
  std::string token;
  std::string invite{};
};

/// Who is to play a new game.
struct Lineup {
  Mode mode = Mode::bot;
  Seat seat = Seat::first;  ///< Of whoever asks for it.
  PerSeat<Participant> players{};
  std::optional<TimeControl> time_control{};
  bool opened = false;  ///< As in Seating.
};

/// The body's `name`, or an empty one if it has none that shows.
std::string read_name(const Call& call);
/// The body's `seat`, which must be a faction of `cards`; without one, the first.
Seat read_own_seat(const Call& call, const CardSet& cards);
/// From the body's `opponent`, `name` and `clock`, for a caller in `seat`.
Lineup read_lineup(const Call& call, Seat seat);

/// The body's `record`, without any name or bot that is not fit to be here.
Record read_upload(const Call& call);

/// Counts against the client's limit of new games, or refuses.
void count_new_game(const Call& call);
/// The set in the body's `cards`, which is the text of a card file. It counts as several games.
CardSetPtr read_card_file(const Call& call);
/// The seating in which the holder of the ticket has their seat, or both at a hot seat.
Seating seating_for(const Tokens& tokens, const Lineup& lineup, const Ticket& ticket);
/// Stores the game and replies with its ticket, which has an invitation if a friend is to come.
Response open_room(const Call& call, const Lineup& lineup, Game game);
/// The same for a try at a challenge, by the body's `name`.
Response open_challenge(const Call& call, const Challenge& challenge);
/// The built-in challenge with this id. It refuses an unknown one.
Challenge known_challenge(const Call& call, std::string_view id);
Response ticket_reply(const Ticket& ticket);

}  // namespace swdb::service
