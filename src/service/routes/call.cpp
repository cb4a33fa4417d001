#include "service/routes/call.h"

#include <limits>

namespace swdb::service {

Call::Call(Service& its_service, const Request& its_request, const Locale& its_locale,
           std::string game_id)
    : service(its_service),
      request(its_request),
      locale(its_locale),
      id(std::move(game_id)),
      body_(request.body.empty() ? json::value(json::object()) : parse_json(request.body)) {
  read_object(body_, "body");
}

const Network& Call::network() const {
  const Network* network = service.host.network();
  if (!network) throw Refusal(HttpStatus::forbidden, "needs_server");
  return *network;
}

const json::value* Call::given(std::string_view key) const {
  const json::value* value = body().if_contains(key);
  return value && !value->is_null() ? value : nullptr;
}

std::string_view Call::text(std::string_view key) const {
  return read_string(required(body(), key), key);
}

std::int64_t Call::number(std::string_view key) const {
  return read_int(required(body(), key), key, 0, std::numeric_limits<std::int64_t>::max());
}

std::string_view Call::token() const {
  const std::string_view header = request.header("authorization");
  if (header.empty()) return {};
  const auto words = split(header, ' ');
  if (words.size() != 2 || lower_case(words[0]) != "bearer" || words[1].empty()) {
    throw Refusal(HttpStatus::unauthorized, "bad_token");
  }
  return words[1];
}

PerSeat<bool> Call::seats(const Seating& seating) const {
  const PerSeat<bool> held = seating.seats_of(tokens(), token());
  if (held == PerSeat<bool>{}) throw Refusal(HttpStatus::unauthorized, "bad_token");
  return held;
}

Viewer Call::viewer(const Room& room) const {
  if (token().empty()) return std::nullopt;
  const PerSeat<bool> held = seats(room.seating);
  if (const auto name = request.parameter("seat")) {
    const Seat seat = read_seat(*room.game.cards(), json::value(*name), "seat");
    if (!held[seat]) throw Refusal(HttpStatus::forbidden, "not_your_seat");
    return seat;
  }
  if (room.seating.mode == Mode::hotseat) return std::nullopt;
  return held[Seat::first] ? Seat::first : Seat::second;
}

Seat Call::actor(const Room& room) const {
  seats(room.seating);
  return viewer(room).value_or(room.game.to_move().value_or(Seat::first));
}

Response json_reply(json::object object) {
  Response response;
  response.headers["Content-Type"] = "application/json";
  response.body = to_text(std::move(object));
  return response;
}

}  // namespace swdb::service
