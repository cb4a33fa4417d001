#include "challenge/puzzles/outcome.h"

#include "engine/queries.h"
#include "study/lines.h"

namespace swdb {

std::vector<std::string> solution_of(const State& start) {
  const std::optional<TurnLine> line = winning_line(start);
  return line ? line->plan.texts(0, line->unbroken) : std::vector<std::string>();
}

std::string shortfall_text(const Locale& locale, const Record& record) {
  const Brief* const brief = record.challenge.get();
  if (brief == nullptr || brief->kind != ChallengeKind::puzzle ||
      record.winner() != opponent(brief->seat)) {
    return "";
  }
  // The opponent's turn may open with a repair, which the player need not have made up for.
  std::optional<State> last;
  for (Replayer replayer(record); !replayer.done();) {
    if (const Moment moment = replayer.next(); moment.state.turn == brief->seat)
      last = moment.state;
  }
  if (!last) return "";
  const Seat other = opponent(brief->seat);
  const int bases = last->rules.win - last->players[other].lost.size();
  const int base = base_hit_points(*last, other);
  if (bases != 1 || base == 0) return locale("puzzle.short.bases", {{"count", bases}});
  const int ships = fleet_hit_points(*last, other);
  return locale(ships == 0 ? "puzzle.short.base" : "puzzle.short.ships",
                {{"count", base + ships}, {"base", base}, {"ships", ships}});
}

}  // namespace swdb
