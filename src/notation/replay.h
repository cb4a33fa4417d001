#pragma once

#include <optional>
#include <vector>

#include "notation/record.h"

namespace swdb {

/// The table after some of a record's moves.
struct Moment {
  State state;
  /// False where a card or rule was corrected since, so that the moves no longer come out as they
  /// were stored. `state` is then the last table that is known, and only the events tell the story.
  bool exact = true;
  /// The move that leads on to the next moment, unless it now comes out differently.
  std::optional<Move> next{};
};

/// Moment N is the table after N moves. The last is always exact.
std::vector<Moment> replay(const Record& record);

/// The end of a record that still plays as it was stored.
struct Line {
  std::size_t first = 0;  ///< The number of moves before it.
  State start;
  std::vector<Move> moves{};  ///< From `start` to the record's last position.
};

/// The moves since the start or the last checkpoint. None if they come out differently today.
std::optional<Line> last_line(const Record& record);

}  // namespace swdb
