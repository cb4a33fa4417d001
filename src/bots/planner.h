#pragma once

#include "bots/net/evaluator.h"
#include "bots/plays.h"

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

  net::Evaluator& evaluator() { return evaluator_; }

 private:
  net::Score score_outcome(const State& outcome, Seat seat, bool on_turn, int depth);

  net::Evaluator evaluator_;
};

/// Whether `seat` has a question to answer in a blind outcome, and knows all that bears on it.
bool can_answer_blind(const State& outcome, Seat seat);

/// The phase in which `seat` judges an outcome of a play made in or out of its own turn.
net::Phase phase_of(const State& outcome, Seat seat, bool on_turn);

/// The first of the highest.
const ScoredPlay& best_of(const ScoredPlays& scored);

}  // namespace swdb
