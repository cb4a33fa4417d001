#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "notation/replay.h"
#include "study/analysis.h"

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

/// Reviews a game a move at a time, so that the work can be shared out or dropped.
class Reviewer {
 public:
  /// `record` must outlast it. Throws Error if the game is not over.
  explicit Reviewer(const Record& record);

  bool done() const { return review_.chances.size() == moments_.size(); }
  void step();
  double share_done() const;
  Review result() const;

 private:
  double chance_of(const State& state, Seat seat);
  /// The move at `frame` or, if it opens an attack, all the commits and the resolve. Empty for
  /// commits that are not resolved next: they decide nothing yet.
  std::vector<Move> play_at(std::size_t frame) const;
  /// Judges the decision at `frame`, and returns the number of moves that it took.
  std::size_t judge(std::size_t frame);
  /// The best of many noisy ratings is too high, so both plays are rated afresh on other worlds.
  Mistake look_again(const View& view, Mistake mistake);
  /// The chance with the best play at `frame`, if the seat that has just moved goes on there
  /// knowing no more than before; else 0. What was only put off has not been lost.
  double chance_still_open(std::size_t frame);
  /// Where a move showed its player new cards: how it came out, against how the very same move
  /// comes out on average. A bad move is thus never taken for bad luck.
  void weigh_luck(std::size_t frame);

  const Record& record_;
  std::vector<Moment> moments_;
  Analyst analyst_;
  Review review_;
  std::size_t next_decision_ = 0;
};

/// Told the share done, from 0 to 1, after each decision. It returns false to cancel.
using ReviewProgress = std::function<bool(double)>;

/// Takes some seconds. The same record gives the same review. None if it was cancelled. Throws
/// Error if the game is not over, since a review would give away hidden cards.
std::optional<Review> review_game(const Record& record, const ReviewProgress& progress = {});

}  // namespace swdb
