#include "service/seating.h"

#include <limits>

#include "notation/json.h"

namespace swdb::service {
namespace {

// A seating is read before its game, so it calls the seats what the core game does, in every
// match-up.

json::value stored_seat(std::optional<Seat> seat) {
  return seat ? json::value(name_of(*seat)) : json::value();
}

template <class Value>
json::object stored_by_seat(const PerSeat<Value>& values) {
  json::object object;
  for (const Seat seat : kSeats) object[name_of(seat)] = values[seat];
  return object;
}

}  // namespace

PerSeat<bool> Seating::seats_of(const Tokens& checker, std::string_view token) const {
  PerSeat<bool> held;
  for (const Seat seat : kSeats) held[seat] = checker.matches(tokens[seat], token);
  return held;
}

std::string seating_text(const Seating& seating) {
  json::object object{
      {"mode", name_of(seating.mode)},
      {"tokens", stored_by_seat(seating.tokens)},
      {"left", stored_by_seat(seating.left)},
      {"invite", seating.invite},
      {"seq", seating.seq},
      {"only_moves_since", seating.only_moves_since},
      {"updated", seating.updated},
      {"undo_asked_by", stored_seat(seating.undo_asked_by)},
      {"rematch_by", stored_seat(seating.rematch_by)},
      {"rematch", seating.rematch},
  };
  if (seating.moves) object["moves"] = *seating.moves;
  if (!seating.second_invite.empty()) object["second_invite"] = seating.second_invite;
  if (seating.awaited) object["awaited"] = name_of(*seating.awaited);
  if (seating.shared != PerSeat<bool>{}) {
    object["shared"] = stored_by_seat(seating.shared);
  }
  if (seating.opened) object["opened"] = true;
  if (seating.clock) object["clock"] = stored_clock(*seating.clock);
  return to_text(object);
}

Seating parse_seating(std::string_view text) {
  const json::value value = parse_json(text);
  const json::object& object = read_object(value, "seating");
  const auto string = [&](std::string_view key) {
    return std::string(read_string(required(object, key), key));
  };
  const auto number = [&](std::string_view key) {
    return read_int(required(object, key), key, 0, std::numeric_limits<std::int64_t>::max() / 2);
  };
  const auto seat_or_none = [&](std::string_view key) -> std::optional<Seat> {
    if (required(object, key).is_null()) return std::nullopt;
    return read_enum<Seat>(required(object, key), key);
  };
  const auto of_seat = [&](std::string_view key, Seat seat) -> const json::value& {
    return required(read_object(required(object, key), key), name_of(seat));
  };

  Seating seating{.mode = read_enum<Mode>(required(object, "mode"), "mode"),
                  .invite = string("invite"),
                  .seq = number("seq"),
                  .only_moves_since = number("only_moves_since"),
                  .updated = number("updated"),
                  .undo_asked_by = seat_or_none("undo_asked_by"),
                  .rematch_by = seat_or_none("rematch_by"),
                  .rematch = string("rematch")};
  for (const Seat seat : kSeats) {
    seating.tokens[seat] = read_string(of_seat("tokens", seat), "token");
    seating.left[seat] = read_bool(of_seat("left", seat), "left");
    seating.shared[seat] =
        object.contains("shared") && read_bool(of_seat("shared", seat), "shared");
  }
  if (object.contains("moves")) seating.moves = number("moves");
  if (object.contains("second_invite")) seating.second_invite = string("second_invite");
  if (object.contains("awaited")) seating.awaited = seat_or_none("awaited");
  if (object.contains("clock")) seating.clock = read_stored_clock(object.at("clock"));
  seating.opened = object.contains("opened") && read_bool(object.at("opened"), "opened");
  return seating;
}

}  // namespace swdb::service
