#include "bots/secret_bases.h"

#include <algorithm>

namespace swdb {

Move ReservePicker::choose(const State& state, const MoveList& legal, Planner& planner) {
  constexpr std::uint64_t kGames = 48;
  constexpr int kTurnLimit = 80;
  constexpr int kWork = 1'000'000;
  if (tried_under_ != state.rules) {
    tried_under_ = state.rules;
    picks_.fill(0);
    Rules rules = state.rules;
    rules.bases = BaseDeal::all;
    const Budget budget(planner, kWork);
    for (std::uint64_t seed = 0; seed < kGames; ++seed) {
      State game = new_game(state.cards(), rules, {.low = seed});
      while (!game.winner && game.turn_number < kTurnLimit && !budget.is_spent()) {
        planner.count_work();
        const Play play = planner.choose(game);
        if (play.move.zone == Zone::bases) ++picks_[index_of(play.move.card)];
        make_play(game, play);
      }
    }
  }
  return *std::ranges::max_element(legal, {}, [&](Move move) {
    return std::pair(picks_[index_of(move.card)], state.type(move.card).hit_points);
  });
}

}  // namespace swdb
