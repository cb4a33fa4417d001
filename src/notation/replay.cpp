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

std::vector<Moment> replay(const Record& record) {
  std::vector<Moment> moments;
  moments.reserve(record.moves.size() + 1);
  Moment now = first_moment(record);
  Events scratch;
  for (const RecordedMove& stored : record.moves) {
    moments.push_back(now);
    if (now.exact) moments.back().next = repeat(now.state, stored, scratch);
    now.exact = moments.back().next.has_value();
    if (stored.checkpoint) now = {.state = *stored.checkpoint};
  }
  moments.push_back({.state = record.position});
  return moments;
}

std::optional<Line> last_line(const Record& record) {
  std::size_t first = record.moves.size();
  while (first > 0 && !record.moves[first - 1].checkpoint) --first;
  const Moment origin =
      first > 0 ? Moment{.state = *record.moves[first - 1].checkpoint} : first_moment(record);
  if (!origin.exact) return std::nullopt;

  Line line{.first = first, .start = origin.state};
  State state = origin.state;
  Events scratch;
  for (std::size_t index = first; index < record.moves.size(); ++index) {
    const std::optional<Move> move = repeat(state, record.moves[index], scratch);
    if (!move) return std::nullopt;
    line.moves.push_back(*move);
  }
  if (state != record.position) return std::nullopt;
  return line;
}

}  // namespace swdb
