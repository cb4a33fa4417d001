#pragma once

#include <span>
#include <vector>

#include "bots/planner.h"
#include "engine/view.h"

namespace swdb {

/// How much to search, in counts, so that games repeat on any machine.
struct SearchBudget {
  int candidates = 4;  ///< The net's favourite plays that are played out.
  int worlds = 256;    ///< The most sampled worlds for each.
  int turns = 1;       ///< How many ends of turns a play-out passes, the present turn's included.
};

/// Plays the best few plays out in sampled worlds, the net moving for both seats, and judges by
/// where they end. All plays meet the same worlds, so most of the luck cancels.
class Search {
 public:
  explicit Search(Planner& planner) : planner_(planner) {}

  Play choose(const View& view, const SearchBudget& budget, std::uint64_t seed);

  /// The chance that the seat to move wins after `opening`, by one play-out that stops at the end
  /// of `last_turn`. The opening breaks off at a move that this world does not allow.
  double play_out(State world, std::span<const Move> opening, int last_turn);

 private:
  Planner& planner_;
};

/// The turn at whose end a play-out of `turns` turns stops, for the seat to move. In the
/// opponent's turn it runs one further, since only the player on turn judges its end.
int horizon(const State& state, int turns);

}  // namespace swdb
