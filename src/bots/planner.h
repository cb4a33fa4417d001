#pragma once

#include "bots/net/evaluator.h"
#include "bots/plays.h"
#include "bots/stop.h"

namespace swdb {

struct ScoredPlay {
  Play play;
  net::Score score;
};
using ScoredPlays = SmallVector<ScoredPlay, Plays::kCapacity>;

/// Judges plays by the net's opinion of where they lead, short of any chance. It may be handed a
/// whole state: the hidden cards in it make no difference to a score.
class Planner {
 public:
  Planner(std::shared_ptr<const net::Net> net, const CardSet& cards)
      : evaluator_(std::move(net), cards) {}

  /// For the seat to move, with the best answers to the questions that the play raises.
  net::Score score(const State& state, const Play& play);
  void score_all(const State& state, const Plays& plays, ScoredPlays& scored);

  /// The best of the sensible plays.
  Play choose(const State& state);

  /// The positions judged and the plays tried so far. Budgets are in this count, and not in
  /// seconds, so that games repeat anywhere.
  std::int64_t work() const { return work_; }
  /// Counts one more. It may throw Stopped.
  void count_work() {
    if (++work_ % kWorkBetweenStops == 0) stop_if_asked();
  }

  /// The chance of `seat` as the table stands, for a play-out that must stop short.
  double chance_as_it_stands(const State& state, Seat seat);

  net::Evaluator& evaluator() { return evaluator_; }

 private:
  static constexpr int kWorkBetweenStops = 1024;

  /// It judges at most `room` positions.
  net::Score score_outcome(const State& outcome, Seat seat, bool on_turn, int depth, int room);

  net::Evaluator evaluator_;
  std::int64_t work_ = 0;
};

/// So much of a planner's work, from now on. A custom set can make a turn as long and as wide as it
/// likes, so each loop over sampled worlds or over a turn's plays has one.
class Budget {
 public:
  Budget(const Planner& planner, std::int64_t work)
      : planner_(planner), end_(planner.work() + work) {}

  bool is_spent() const { return planner_.work() >= end_; }

 private:
  const Planner& planner_;
  std::int64_t end_;
};

/// Whether `seat` has a question to answer in a blind outcome, and knows all that bears on it.
bool can_answer_blind(const State& outcome, Seat seat);

/// The phase in which `seat` judges an outcome of a play made in or out of its own turn.
net::Phase phase_of(const State& outcome, Seat seat, bool on_turn);

/// The first of the highest.
const ScoredPlay& best_of(const ScoredPlays& scored);

}  // namespace swdb
