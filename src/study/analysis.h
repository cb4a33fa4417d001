#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/view.h"

namespace swdb {

/// One decision as a player thinks of it: a move, or the commits and the resolve of an attack.
struct RatedPlay {
  std::vector<Move> moves;  ///< In order; each is legal after those before it.
  double win_chance = 0;    ///< For the seat that moves, with good play from there on.
};

/// How hard to look, in nodes, so that results repeat.
enum class Effort : std::uint8_t {
  glance,  ///< A few worlds for each play: about half a millisecond a decision.
  study,   ///< Many: some 10 milliseconds.
};

/// The net's opinion, from a view alone. One serves one thread at a time.
class Analyst {
 public:
  explicit Analyst(const CardSetPtr& cards);
  ~Analyst();
  Analyst(const Analyst&) = delete;
  Analyst& operator=(const Analyst&) = delete;

  /// The chance that the view's seat wins, whoever must move. 0 or 1 after the end.
  double win_chance(const View& view);

  /// The sensible plays of the view's seat, which must be the one to move, best first. `also`, if
  /// not empty, is rated with them on the same sampled worlds and is always in the result.
  std::vector<RatedPlay> rate(const View& view, Effort effort, std::uint64_t seed,
                              std::span<const Move> also = {});

  /// All that it has done so far, in the count of Planner::work.
  std::int64_t work() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace swdb
