#include "terminal/story.h"

namespace swdb::terminal {

Story::Story(const Wording& words, const Record& record)
    : record_(&record), before_deal_(words, record.start.get(), {}, record.rules) {}

std::vector<LogLine> Story::up_to(Reader reader, std::size_t last) const {
  Events events = events_of(0, last);
  events.insert(events.begin(), record_->opening.begin(), record_->opening.end());
  return before_deal_.read_by(reader).tell(events);
}

std::vector<LogLine> Story::between(Reader reader, std::size_t first, std::size_t last) const {
  return after(first).read_by(reader).tell(events_of(first, last));
}

void Story::bookmark(std::size_t moves) {
  at_bookmark_.emplace(after(moves));
  bookmark_ = moves;
}

Log Story::after(std::size_t moves) const {
  const bool marked = at_bookmark_ && bookmark_ <= moves;
  Log log = marked ? *at_bookmark_ : before_deal_;
  if (!marked) log.pass_over(record_->opening);
  log.pass_over(events_of(marked ? bookmark_ : 0, moves));
  return log;
}

Events Story::events_of(std::size_t first, std::size_t last) const {
  Events events;
  for (const RecordedMove& move : std::span(record_->moves).subspan(first, last - first)) {
    events.insert(events.end(), move.events.begin(), move.events.end());
  }
  return events;
}

}  // namespace swdb::terminal
