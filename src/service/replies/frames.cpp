#include "service/replies/frames.h"

#include "notation/position.h"
#include "notation/seat_json.h"
#include "text/log_text.h"

namespace swdb::service {
namespace {

/// Goes through a record's events in order.
class Narrator {
 public:
  Narrator(const Wording& words, const Record& record, Perspective perspective)
      : words_(words),
        perspective_(perspective),
        log_(words, record.start.get(),
             {perspective.viewer, perspective.shows_all, Telling::beside_table}) {}

  void pass_over(const Events& events) { log_.pass_over(events); }

  void tell(const Events& events, json::array& log) {
    for (const LogLine& line : log_.tell(events)) {
      log.push_back(json::object{
          {"turn_number", line.turn_number}, {"turn", name_of(line.turn)}, {"text", line.text}});
    }
  }

  /// With no `after`, the frame has no view.
  json::object frame(const State* after, Viewer mover, const Events& events) {
    json::array seen;
    for (const Event& event : events) {
      seen.push_back(event_json(
          words_.cards(), perspective_.shows_all ? event : seen_by(event, perspective_.viewer)));
    }
    json::array log;
    tell(events, log);
    json::object frame;
    frame["view"] = after ? json::value(view(*after)) : json::value();
    frame["mover"] = seat_json(mover);
    frame["events"] = std::move(seen);
    frame["log"] = std::move(log);
    return frame;
  }

 private:
  json::object view(const State& state) const {
    if (!perspective_.shows_all) return view_json(view_of(state, perspective_.viewer));
    json::object open = open_view_json(state, state.turn);
    open["seat"] = nullptr;
    return open;
  }

  Wording words_;
  Perspective perspective_;
  Log log_;
};

enum class LastView : std::uint8_t { given, left_out };

/// `moments` are the tables before and after each of the record's last moves.
void add_frames(json::array& frames, Narrator& narrator, const Record& record,
                const std::vector<Moment>& moments, LastView last_view) {
  const std::size_t first = record.moves.size() + 1 - moments.size();
  for (std::size_t index = 0; index < record.moves.size(); ++index) {
    const RecordedMove& move = record.moves[index];
    if (index < first) {
      narrator.pass_over(move.events);
    } else {
      const bool shown = last_view == LastView::given || &move != &record.moves.back();
      frames.push_back(narrator.frame(shown ? &moments[index - first + 1].state : nullptr,
                                      move.seat, move.events));
    }
  }
}

}  // namespace

json::array last_frames_json(const Wording& words, const Game& game, Perspective perspective,
                             std::size_t count) {
  json::array frames;
  if (count == 0) return frames;
  Narrator narrator(words, game.record(), perspective);
  narrator.pass_over(game.record().opening);
  add_frames(frames, narrator, game.record(), game.moments_since(game.move_count() - count),
             LastView::left_out);
  return frames;
}

json::array all_frames_json(const Wording& words, const Game& game, Perspective perspective) {
  const std::vector<Moment> moments = game.moments_since(0);
  Narrator narrator(words, game.record(), perspective);
  json::array frames;
  frames.push_back(narrator.frame(&moments.front().state, std::nullopt, game.record().opening));
  add_frames(frames, narrator, game.record(), moments, LastView::given);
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
