#pragma once

#include "engine/state.h"

// What the net is told besides, outside the core game. Each seat has rows of its own, so that they
// can say what a value means to its faction. Files know these gauges by name: more can be added.

namespace swdb::net {

enum class Extra : std::uint8_t {
  force_acting,
  force_waiting,
  stage_acting,
  stage_waiting,
  // From here on, a value of 0 is no input.
  kept,
  their_kept,
  best_exiled,  ///< The cost of the dearest card in the own exile pile that the seat may own.
  primed,       ///< Unused abilities whose condition holds.
  next_landing,
  next_discount,
  has_exiled,
};

inline constexpr auto kExtraNames =
    spellings("force_acting", "force_waiting", "stage_acting", "stage_waiting", "kept",
              "their_kept", "best_exiled", "primed", "next_landing", "next_discount", "has_exiled");
inline constexpr int kExtraGauges = kExtraNames.size();
inline constexpr int kExtraValues = 7;
inline constexpr int kExtraRows = 2 * kExtraGauges * kExtraValues;

/// Counted from the first of them.
constexpr int extra_row(Seat seat, Extra gauge, int value) {
  return (static_cast<int>(seat) * kExtraGauges + static_cast<int>(gauge)) * kExtraValues + value;
}

/// Writes the rows that apply into kExtraGauges empty slots.
void read_extra_gauges(const State& state, Seat seat, bool acting, int first_row,
                       std::uint16_t* slots);

}  // namespace swdb::net
