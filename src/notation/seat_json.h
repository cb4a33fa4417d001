#pragma once

#include <optional>

#include "cards/card_set.h"
#include "notation/json.h"

namespace swdb {

/// The id of the seat's faction in the match-up of `cards`, or null.
inline json::value seat_json(const CardSet& cards, std::optional<Seat> seat) {
  return seat ? json::value(cards.seat_id(*seat)) : json::value();
}

inline Seat read_seat(const CardSet& cards, const json::value& value, std::string_view what) {
  return kSeats[read_choice(value, what,
                            {cards.seat_id(Seat::first), cards.seat_id(Seat::second)})];
}

/// An object with `describe(seat)` under the id of each seat.
template <class Describe>
json::object by_seat(const CardSet& cards, Describe describe) {
  json::object object;
  for (const Seat seat : kSeats) object[cards.seat_id(seat)] = describe(seat);
  return object;
}

}  // namespace swdb
