#pragma once

#include <span>

#include "notation/seat_json.h"
#include "service/service.h"
#include "text/locale.h"

// What every route is made of. A route refuses by throwing a Refusal, or Error for bad input.

namespace swdb::service {

class Call {
 public:
  Call(Service& its_service, const Request& its_request, const Locale& its_locale,
       std::string game_id);

  Service& service;
  const Request& request;
  const Locale& locale;
  const std::string id;  ///< What stood for "ID" in the route's pattern.

  RoomPtr room() const { return service.rooms.get(id); }
  const Tokens& tokens() const { return service.host.tokens(); }
  /// It refuses where no other device can reach the host.
  const Network& network() const;

  /// The body's object; an empty body counts as an empty one.
  const json::object& body() const { return body_.get_object(); }
  /// Null if the key is absent or its value is null.
  const json::value* given(std::string_view key) const;
  std::string_view text(std::string_view key) const;
  std::int64_t number(std::string_view key) const;

  /// Empty if the request has none.
  std::string_view token() const;
  /// Whose view the reply shows. It refuses a wrong token.
  Viewer viewer(const Room& room) const;
  /// The seats that the token holds. It refuses a request without one.
  PerSeat<bool> seats(const Seating& seating) const;
  /// The seat that acts. A hot-seat token that names none acts for whoever must move.
  Seat actor(const Room& room) const;

 private:
  json::value body_;
};

Response json_reply(json::object object);

struct Route {
  std::string_view method;
  std::string_view pattern;  ///< What follows "/api/".
  Response (*answer)(const Call&);
  Pace pace = Pace::quick;
  std::size_t body_limit = kMaxBodyBytes;
};

std::span<const Route> general_routes();
std::span<const Route> lobby_routes();
std::span<const Route> seat_routes();
std::span<const Route> play_routes();
std::span<const Route> study_routes();
std::span<const Route> career_routes();
std::span<const Route> restore_routes();
std::span<const Route> recovery_routes();
std::span<const Route> tutorial_routes();
std::span<const Route> workshop_routes();
std::span<const Route> challenge_routes();
std::span<const Route> board_routes();
std::span<const Route> puzzle_routes();

/// Closes an open seat if the call is the first with its token. It must come before the token is
/// shown anything, or a host could join their own game, look at the hand and invite again.
void note_arrival(const Call& call);

}  // namespace swdb::service
