#include "lab/speed.h"

#include <chrono>

namespace swdb {

Speed measure_speed(const CardSet& cards, const Rules& rules, std::int64_t games,
                    std::uint64_t seed) {
  Speed speed{.games = games};
  const auto start = std::chrono::steady_clock::now();
  play_at_random(cards, rules, games, seed, [&](const State&, Move) { ++speed.moves; });
  speed.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return speed;
}

}  // namespace swdb
