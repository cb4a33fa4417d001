#include "game/story.h"

namespace swdb {
namespace {

bool starts_turn(const RecordedMove& move) {
  return std::ranges::count(move.events, EventType::turn_started, &Event::type) > 0;
}

}  // namespace

Log log_after(const Wording& words, const Game& game, std::size_t moves, Log::Reader reader) {
  const Record& record = game.record();
  const auto read_on = [&](Log log, std::size_t first) {
    for (; first < moves; ++first) log.pass_over(record.moves[first].events);
    return log;
  };
  for (std::size_t index = moves; index-- > 0;) {
    if (!starts_turn(record.moves[index])) continue;
    const Moment before = game.moment_at(index);
    if (!before.exact) break;
    return read_on(Log(words, &before.state, reader), index);
  }
  Log log(words, record.start.get(), reader, record.rules);
  log.pass_over(record.opening);
  return read_on(std::move(log), 0);
}

}  // namespace swdb
