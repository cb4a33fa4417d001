#pragma once

#include <cstdint>

#include "base/random.h"
#include "engine/engine.h"

namespace swdb {

struct Speed {
  std::int64_t games = 0;
  std::int64_t moves = 0;  ///< Changes only when the engine plays differently.
  double seconds = 0;

  double moves_per_second() const { return static_cast<double>(moves) / seconds; }
};

/// Plays whole games: lists the legal moves, shows `visit` the state and a uniformly random one,
/// and applies it.
template <class Visit>
void play_at_random(const CardSet& cards, const Rules& rules, std::int64_t games,
                    std::uint64_t seed, Visit visit) {
  // Random play can exile all its attack, and such a game never ends.
  constexpr int kTurnLimit = 2000;
  Random random(seed);
  MoveList legal;
  for (std::int64_t game = 0; game < games; ++game) {
    State state = new_game(cards, rules, {random.next(), random.next()});
    while (!state.winner && state.turn_number <= kTurnLimit) {
      legal_moves(state, legal);
      const Move move = legal[random.below(legal.size())];
      visit(state, move);
      apply(state, move);
    }
  }
}

/// Times play_at_random on this thread.
Speed measure_speed(const CardSet& cards, const Rules& rules, std::int64_t games,
                    std::uint64_t seed);

}  // namespace swdb
