#pragma once

#include <span>

#include "bots/planner.h"
#include "engine/view.h"

namespace swdb {

/// Plays the best few plays out in sampled worlds, the net moving for both seats, and judges by
/// where they end. All plays meet the same worlds, so most of the luck cancels.
class Search {
 public:
  explicit Search(Planner& planner) : planner_(planner) {}

  /// One of `scored`, the plays of the view's seat with the net's opinion of them.
  Play choose(const View& view, ScoredPlays scored, std::uint64_t seed);

  /// The chance that the seat to move wins after `opening`, by one play-out that stops at the end
  /// of its turn. The opening breaks off at a move that this world does not allow.
  double play_out(State world, std::span<const Move> opening);

 private:
  Planner& planner_;
};

}  // namespace swdb
