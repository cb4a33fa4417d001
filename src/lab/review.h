#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "bots/analysis.h"
#include "notation/record.h"

namespace swdb {

/// A decision that cost its player much. Both plays are rated on what that player knew then.
struct Mistake {
  std::size_t frame = 0;  ///< The number of moves before it: an index into replay(record).
  Seat seat = Seat::empire;
  RatedPlay played{};
  RatedPlay better{};

  double cost() const { return better.win_chance - played.win_chance; }
};

struct Review {
  /// The Empire's chance of winning after 0, 1, 2 and so on moves.
  std::vector<double> chances;
  std::vector<Mistake> mistakes;  ///< Costliest first.
  PerSeat<double> error;          ///< The chance of winning that a seat's decisions gave away.
  PerSeat<double> luck;           ///< The chance of winning that the cards gave a seat, or took.
  /// Moves that come out differently today, since a card or rule has changed.
  std::size_t unjudged = 0;
};

/// A decision that costs less is not listed among the mistakes.
inline constexpr double kLeastMistake = 0.05;

/// What the graph shows: halfway between what each player has reason to believe.
double empire_chance(Analyst& analyst, const State& state);

/// Told the share done, from 0 to 1, after each decision. It returns false to cancel.
using ReviewProgress = std::function<bool(double)>;

/// Takes some seconds. The same record gives the same review. None if it was cancelled. Throws
/// Error if the game is not over, since a review would give away hidden cards.
std::optional<Review> review_game(const Record& record, const ReviewProgress& progress = {});

}  // namespace swdb
