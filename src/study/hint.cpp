#include "study/hint.h"

namespace swdb {

bool may_hint(const Game& game, Seat seat) {
  // A hint plays to win in the long run, which would mislead where the turns are counted.
  if (game.record().turns_left(game.state())) return false;
  return game.to_move() == seat && game.player(seat).is_person() &&
         !game.player(opponent(seat)).is_person();
}

std::vector<RatedPlay> hint(const CardSetPtr& cards, const View& view) {
  constexpr std::size_t kPlaysShown = 3;
  constexpr std::uint64_t kSeed = 1;
  std::vector<RatedPlay> plays = Analyst(cards).rate(view, Effort::study, kSeed);
  if (plays.size() > kPlaysShown) plays.resize(kPlaysShown);
  return plays;
}

}  // namespace swdb
