#include "study/hint.h"

namespace swdb {

bool may_hint(const Game& game, Seat seat) {
  // A hint plays to win in the long run, which would mislead where the turns are counted.
  if (game.record().turns_left(game.state())) return false;
  return game.to_move() == seat && game.player(seat).is_person() &&
         !game.player(opponent(seat)).is_person();
}

std::vector<TurnLine> hint(const CardSetPtr& cards, const View& view) {
  constexpr std::size_t kLinesShown = 3;
  std::vector<TurnLine> lines = Analyst(cards).analyse(view).lines;
  if (lines.size() > kLinesShown) lines.resize(kLinesShown);
  return lines;
}

}  // namespace swdb
