// Taking a seat, keeping it and giving it up.

#include "service/routes/new_game.h"

namespace swdb::service {
namespace {

constexpr std::size_t kLeastKeyLength = 16;

/// With a `key`, the token is the same each time, so a join whose reply was lost can be sent again.
std::string joiners_token(const Call& call) {
  if (!call.given("key")) return call.tokens().new_token();
  const std::string_view key = call.text("key");
  if (key.size() < kLeastKeyLength) throw Refusal(HttpStatus::bad_request, "short_key");
  return call.tokens().derive(std::string(call.text("invite")).append(" ").append(key), call.id);
}

Response join(const Call& call) {
  const std::string_view invite = call.text("invite");
  const std::string name = read_name(call);
  const Tokens& tokens = call.tokens();
  const Ticket ticket{call.id, joiners_token(call)};
  call.service.rooms.change(call.id, [&](Room& room) {
    Seating& seating = room.seating;
    if (call.given("key") && seating.seats_of(tokens, ticket.token) != PerSeat<bool>{}) return;
    if (!tokens.matches(seating.invite, invite) && !tokens.matches(seating.second_invite, invite)) {
      throw Refusal(HttpStatus::forbidden, seating.invite.empty() ? "invite_used" : "bad_invite");
    }
    room.require_unfinished();
    room.admit(tokens.hash(ticket.token), name);
  });
  return ticket_reply(ticket);
}

/// The invitation is worked out from the token, so each of the caller's devices shows the same.
Response invite_again(const Call& call) {
  std::string invite;
  call.service.rooms.change(call.id, [&](Room& room) {
    const Seat guest = opponent(call.actor(room));
    room.require_unfinished();
    if (room.open_seat() != guest) throw Refusal(HttpStatus::conflict, "seat_taken");
    invite = call.tokens().derive(call.token(), call.id + " invite " + room.seating.tokens[guest]);
    room.seating.second_invite = call.tokens().hash(invite);
  });
  return json_reply({{"invite", invite}});
}

Response add_device(const Call& call) {
  call.service.rooms.change(call.id, [&](Room& room) {
    const PerSeat<bool> held = call.seats(room.seating);
    for (const Seat seat : kSeats) {
      if (held[seat]) room.seating.shared[seat] = true;
    }
  });
  return json_reply({{"ok", true}});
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
  } catch (const DamagedGame& damage) {
    if (!damage.has_seat(call.tokens(), call.token())) {
      throw Refusal(HttpStatus::unauthorized, "bad_token");
    }
    rooms.discard(call.id);
  }
  return json_reply({{"ok", true}});
}

constexpr std::array kSeatRoutes{
    Route{"POST", "games/ID/join", join},
    Route{"POST", "games/ID/invite", invite_again},
    Route{"POST", "games/ID/devices", add_device},
    Route{"DELETE", "games/ID", leave},
};

}  // namespace

std::span<const Route> seat_routes() { return kSeatRoutes; }

void note_arrival(const Call& call) {
  if (call.request.header("authorization").empty()) return;
  const auto is_awaited = [&](const Seating& seating) {
    return seating.awaited && seating.seats_of(call.tokens(), call.token())[*seating.awaited];
  };
  if (!is_awaited(call.room()->seating)) return;
  call.service.rooms.change(call.id, [&](Room& room) {
    if (!is_awaited(room.seating)) return;
    room.seating.awaited.reset();
    room.seating.second_invite.clear();
  });
}

}  // namespace swdb::service
