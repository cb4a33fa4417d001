#include "lab/speed.h"

#include <chrono>

#include "base/random.h"
#include "engine/engine.h"

namespace swdb {

Speed measure_speed(const CardSet& cards, const Rules& rules, std::int64_t games,
                    std::uint64_t seed) {
  // Random play can exile all its attack, and such a game never ends.
  constexpr int kTurnLimit = 2000;
  Speed speed{.games = games};
  Random random(seed);
  MoveList legal;
  const auto start = std::chrono::steady_clock::now();
  for (std::int64_t game = 0; game < games; ++game) {
    State state = new_game(cards, rules, {random.next(), random.next()});
    for (; !state.winner && state.turn_number <= kTurnLimit; ++speed.moves) {
      legal_moves(state, legal);
      apply(state, legal[random.below(legal.size())]);
    }
  }
  speed.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return speed;
}

}  // namespace swdb
