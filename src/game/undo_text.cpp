#include "game/undo_text.h"

#include "game/story.h"

namespace swdb {

RichText undo_summary(const Wording& words, const UndoLoss& loss, Viewer viewer) {
  const auto moves_of = [&](Seat seat, std::size_t count) {
    return words(seat == viewer ? "undo.your_moves" : "undo.their_moves",
                 {{"count", count}, {"who", words.subject(seat)}});
  };
  return words.sentence(loss.other_moves > 0 ? "undo.both_sides" : "undo.one_side",
                        {{"own", moves_of(loss.seat, loss.own_moves)},
                         {"other", moves_of(opponent(loss.seat), loss.other_moves)},
                         {"turn", loss.turn_number}});
}

std::vector<LogLine> undo_log(const Wording& words, const Game& game, const UndoLoss& loss,
                              Viewer viewer) {
  Log log = log_after(words, game, loss.first, {.viewer = viewer, .telling = Telling::full});
  std::vector<LogLine> lines;
  for (const RecordedMove& move : game.record().moves.from(loss.first)) {
    for (LogLine& line : log.tell(move.events)) lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace swdb
