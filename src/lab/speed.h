#pragma once

#include <cstdint>

#include "cards/card_set.h"
#include "engine/rules.h"

namespace swdb {

struct Speed {
  std::int64_t games = 0;
  std::int64_t moves = 0;  ///< Changes only when the engine plays differently.
  double seconds = 0;

  double moves_per_second() const { return static_cast<double>(moves) / seconds; }
};

/// Times whole games on this thread: list the legal moves, apply a uniformly random one.
Speed measure_speed(const CardSet& cards, const Rules& rules, std::int64_t games,
                    std::uint64_t seed);

}  // namespace swdb
