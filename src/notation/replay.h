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

/// Goes through a record's moments in order, holding one at a time.
class Replayer {
 public:
  /// `record` must outlast it.
  explicit Replayer(const Record& record);

  bool done() const { return made_ > record_.moves.size(); }
  Moment next();

 private:
  const Record& record_;
  std::size_t made_ = 0;
  Moment now_;
  Events scratch_;
};

/// Moment N is the table after N moves. The last is always exact.
std::vector<Moment> replay(const Record& record);

/// The end of a record that still plays as it was stored. Its moves are numbered as the record's.
class Line {
 public:
  Line() = default;
  /// From `start`, the table after `first` moves.
  Line(std::size_t first, const State& start) : first_(first) { waypoints_.push_back(start); }

  std::size_t first() const { return first_; }
  std::size_t end() const { return first_ + moves_.size(); }
  Move operator[](std::size_t number) const { return moves_[number - first_]; }
  State state_after(std::size_t moves) const;

  void add(Move move);
  void cut_to(std::size_t moves);

 private:
  static constexpr std::size_t kMovesPerWaypoint = 128;

  std::size_t first_ = 0;
  SharedList<Move> moves_;
  SharedList<State> waypoints_;  ///< So that no table is many moves away from a known one.
};

/// The moves since the start or the last checkpoint. None if they come out differently today.
std::optional<Line> last_line(const Record& record);

}  // namespace swdb
