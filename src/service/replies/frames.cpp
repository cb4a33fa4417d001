#include "service/replies/frames.h"

#include "game/story.h"
#include "notation/position.h"
#include "notation/seat_json.h"
#include "service/replies/standing.h"

namespace swdb::service {
namespace {

Log::Reader reader_of(Perspective perspective) {
  return {perspective.viewer, perspective.shows_all, Telling::beside_table};
}

}  // namespace

Narrator::Narrator(const Wording& words, const Record& record, Perspective perspective)
    : words_(words),
      perspective_(perspective),
      log_(words, record.start.get(), reader_of(perspective)) {}

Narrator::Narrator(const Wording& words, const Game& game, std::size_t moves,
                   Perspective perspective)
    : words_(words),
      perspective_(perspective),
      log_(log_after(words, game, moves, reader_of(perspective))) {}

json::object Narrator::view(const State& state) const {
  json::object shown = perspective_.shows_all ? open_view_json(state, state.turn)
                                              : view_json(view_of(state, perspective_.viewer));
  if (perspective_.shows_all) shown["seat"] = nullptr;
  add_standing(shown, words_, state);
  return shown;
}

void Narrator::tell(const Events& events, json::array& log) {
  for (const LogLine& line : log_.tell(events)) log.push_back(line_json(words_.cards(), line));
}

json::object Narrator::frame(json::value view, Viewer mover, const Events& events) {
  json::array seen;
  for (const Event& event : events) {
    seen.push_back(event_json(
        words_.cards(), perspective_.shows_all ? event : seen_by(event, perspective_.viewer)));
  }
  json::array log;
  tell(events, log);
  json::object frame;
  frame["view"] = std::move(view);
  frame["mover"] = seat_json(words_.cards(), mover);
  frame["events"] = std::move(seen);
  frame["log"] = std::move(log);
  return frame;
}

json::object line_json(const CardSet& cards, const LogLine& line) {
  return {
      {"turn_number", line.turn_number}, {"turn", cards.seat_id(line.turn)}, {"text", line.text}};
}

json::array last_frames_json(const Wording& words, const Game& game, Perspective perspective,
                             std::size_t count) {
  json::array frames;
  if (count == 0) return frames;
  const std::size_t first = game.move_count() - count;
  const std::vector<Moment> moments = game.moments_since(first);
  Narrator narrator(words, game, first, perspective);
  for (const RecordedMove& move : game.record().moves.from(first)) {
    json::value view;
    if (frames.size() + 1 < count) view = narrator.view(moments[frames.size() + 1].state);
    frames.push_back(narrator.frame(std::move(view), move.seat, move.events));
  }
  return frames;
}

json::array log_json(const Wording& words, const Record& record, Perspective perspective) {
  Narrator narrator(words, record, perspective);
  json::array log;
  narrator.tell(record.opening, log);
  for (const RecordedMove& move : record.moves) narrator.tell(move.events, log);
  return log;
}

}  // namespace swdb::service
