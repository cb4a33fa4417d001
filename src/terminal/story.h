#pragma once

#include "notation/record.h"
#include "text/log_text.h"

namespace swdb::terminal {

using Reader = Log::Reader;

/// The log of any stretch of a game. The record may go on changing.
class Story {
 public:
  Story(const Wording& words, const Record& record);

  /// From the deal up to move `last`.
  std::vector<LogLine> up_to(Reader reader, std::size_t last) const;
  /// The moves from `first` up to `last`.
  std::vector<LogLine> between(Reader reader, std::size_t first, std::size_t last) const;

  /// Spares later stretches from going through the first `moves` moves again. An undo that reaches
  /// among them must be followed by another call.
  void bookmark(std::size_t moves);

 private:
  Log after(std::size_t moves) const;
  Events events_of(std::size_t first, std::size_t last) const;

  const Record* record_;
  Log before_deal_;
  std::optional<Log> at_bookmark_;
  std::size_t bookmark_ = 0;
};

}  // namespace swdb::terminal
