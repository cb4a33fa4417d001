#pragma once

#include <array>

#include "notation/record.h"

namespace swdb {

/// What the end of a game shows for each seat.
enum class Figure : std::uint8_t {
  bases_destroyed,
  damage_dealt,
  ships_destroyed,
  cards_purchased,
  resources_spent,
  row_cards_defeated,
  cards_exiled,
};
template <>
inline constexpr auto kNames<Figure> =
    spellings("bases_destroyed", "damage_dealt", "ships_destroyed", "cards_purchased",
              "resources_spent", "row_cards_defeated", "cards_exiled");

/// In the order of Figure.
using Figures = std::array<PerSeat<int>, kNames<Figure>.size()>;

/// From the stored events, so that a corrected card does not change them.
Figures figures_of(const Record& record);

}  // namespace swdb
