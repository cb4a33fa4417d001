#pragma once

#include "cards/card_set.h"

namespace swdb {

/// What a set's cards may do beyond the core game, and a player then needs to be told or shown.
enum class Mechanic : std::uint8_t {
  exile_pile,
  row_exile,
  showing,
  waiting,
  discounts,
  neutral_targets,
  ship_targets,
  balance,
  holding,
  kept_resources,
  sturdier_ships,
};
template <>
inline constexpr auto kNames<Mechanic> =
    spellings("exile_pile", "row_exile", "showing", "waiting", "discounts", "neutral_targets",
              "ship_targets", "balance", "holding", "kept_resources", "sturdier_ships");

bool uses(const CardSet& cards, Mechanic mechanic);

}  // namespace swdb
