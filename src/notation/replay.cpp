#include "notation/replay.h"

#include "base/error.h"
#include "engine/engine.h"
#include "notation/move_text.h"

namespace swdb {
namespace {

Moment first_moment(const Record& record) {
  if (record.start) return {.state = *record.start};
  Events opening;
  const State dealt = new_game(*record.cards, record.rules, record.seed, &opening);
  return {.state = dealt, .exact = opening == record.opening};
}

/// Makes the move if it comes out as it was stored, and else leaves `state` alone.
std::optional<Move> repeat(State& state, const RecordedMove& stored, Events& scratch) {
  if (to_move(state) != stored.seat) return std::nullopt;
  Move move{};
  try {
    move = parse_move(state, stored.text);
  } catch (const Error&) {
    return std::nullopt;
  }
  State after = state;
  scratch.clear();
  apply(after, move, &scratch);
  if (scratch != stored.events) return std::nullopt;
  state = after;
  return move;
}

}  // namespace

Replayer::Replayer(const Record& record) : record_(record), now_(first_moment(record)) {}

Moment Replayer::next() {
  const std::size_t index = made_++;
  if (index == record_.moves.size()) return {.state = record_.position};
  const RecordedMove& stored = record_.moves[index];
  Moment moment = now_;
  if (now_.exact) moment.next = repeat(now_.state, stored, scratch_);
  now_.exact = moment.next.has_value();
  if (stored.checkpoint) now_ = {.state = *stored.checkpoint};
  return moment;
}

std::vector<Moment> replay(const Record& record) {
  std::vector<Moment> moments;
  moments.reserve(record.moves.size() + 1);
  for (Replayer replayer(record); !replayer.done();) moments.push_back(replayer.next());
  return moments;
}

State Line::state_after(std::size_t moves) const {
  const std::size_t last = moves - first_;
  const std::size_t waypoint = std::min(last / kMovesPerWaypoint, waypoints_.size() - 1);
  State state = waypoints_[waypoint];
  for (std::size_t index = waypoint * kMovesPerWaypoint; index < last; ++index) {
    apply(state, moves_[index]);
  }
  return state;
}

void Line::add(Move move) {
  moves_.push_back(move);
  if (moves_.size() % kMovesPerWaypoint == 0) waypoints_.push_back(state_after(end()));
}

void Line::cut_to(std::size_t moves) {
  moves_.keep_first(moves - first_);
  waypoints_.keep_first(moves_.size() / kMovesPerWaypoint + 1);
}

std::optional<Line> last_line(const Record& record) {
  std::size_t first = record.moves.size();
  while (first > 0 && !record.moves[first - 1].checkpoint) --first;
  const Moment origin =
      first > 0 ? Moment{.state = *record.moves[first - 1].checkpoint} : first_moment(record);
  if (!origin.exact) return std::nullopt;

  Line line(first, origin.state);
  State state = origin.state;
  Events scratch;
  for (std::size_t index = first; index < record.moves.size(); ++index) {
    const std::optional<Move> move = repeat(state, record.moves[index], scratch);
    if (!move) return std::nullopt;
    line.add(*move);
  }
  if (state != record.position) return std::nullopt;
  return line;
}

}  // namespace swdb
