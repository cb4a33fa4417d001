#pragma once

#include <span>

#include "bots/planner.h"
#include "bots/search_limits.h"
#include "engine/view.h"

namespace swdb {

/// The work after which a play-out is judged as it stands.
inline constexpr int kPlayOutWork = 8000;

/// Plays the best few plays out in sampled worlds, the net moving for both seats, and judges by
/// where they end. All plays meet the same worlds, so most of the luck cancels.
class Search {
 public:
  explicit Search(Planner& planner, const SearchLimits& limits = {})
      : planner_(planner), limits_(limits) {}

  /// One of the scored plays of the view's seat; the same one each time.
  Play choose(const View& view, ScoredPlays scored);

  /// The chance that the seat to move wins after `opening`, by one play-out that stops
  /// `more_turns` after the end of its turn. The opening breaks off at a move that this world does
  /// not allow.
  double play_out(State world, std::span<const Move> opening, int more_turns = 0);

 private:
  struct Line;
  struct Round;

  /// Sorts `scored`, and gives the first that are worth playing out.
  std::span<const ScoredPlay> best_few(ScoredPlays& scored, int most) const;
  /// Adds `line` with each other play than the net's favourite that might well follow in `world`.
  void add_sequels(State world, Line line, std::vector<Line>& lines);
  std::vector<Line> shortlist(const View& view, ScoredPlays& scored, Random& random);
  /// Brings the lines' estimates up to date, and puts the best first. False if it ran out of
  /// budget, which only custom cards bring about.
  bool race(const View& view, std::vector<Line>& lines, const Round& round, Random& random);

  Planner& planner_;
  SearchLimits limits_;
  std::int64_t nodes_ = 0;  ///< Plays scored in play-outs.
};

}  // namespace swdb
