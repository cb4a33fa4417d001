#pragma once

#include <optional>

#include "cards/types.h"
#include "notation/json.h"

namespace swdb {

inline json::value seat_json(std::optional<Seat> seat) {
  return seat ? json::value(name_of(*seat)) : json::value();
}

/// An object with `describe(seat)` under the name of each seat.
template <class Describe>
json::object by_seat(Describe describe) {
  json::object object;
  for (const Seat seat : kSeats) object[name_of(seat)] = describe(seat);
  return object;
}

}  // namespace swdb
