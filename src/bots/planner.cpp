#include "bots/planner.h"

#include <algorithm>

#include "engine/queries.h"

namespace swdb {
namespace {

/// Questions in a row that are looked into. The core set asks at most this many after one move.
constexpr int kQuestionDepth = 3;
/// Runs of answers that are looked into for one play.
constexpr int kMostOutcomes = 512;

}  // namespace

bool can_answer_blind(const State& outcome, Seat seat) {
  if (outcome.pending.empty() || outcome.turn != seat || to_move(outcome) != seat) return false;
  const Prompt prompt = *prompt_of(outcome);
  if (prompt.effect == nullptr) return prompt.step != Step::use_ships;
  switch (prompt.effect->op) {
    case Op::sift: return outcome.active().known_on_galaxy >= 2;
    case Op::exchange_top: return outcome.active().known_on_galaxy >= 1;
    case Op::hand_to_deck: return outcome.passive().shown_in_hand == outcome.passive().hand.size();
    default: return true;
  }
}

net::Phase phase_of(const State& outcome, Seat seat, bool on_turn) {
  if (!on_turn) return net::Phase::interrupted;
  return outcome.turn == seat ? net::Phase::acting : net::Phase::ended;
}

const ScoredPlay& best_of(const ScoredPlays& scored) {
  return *std::ranges::max_element(scored, {}, &ScoredPlay::score);
}

net::Score Planner::score(const State& state, const Play& play) {
  const Seat seat = *to_move(state);
  State outcome = state;
  make_play_blind(outcome, play);
  // Nothing is gained by attacking the base early, so that attack stands for the end of the turn.
  if (play.move == Move::resolve_base() && outcome.pending.empty() && !outcome.winner) {
    apply_blind(outcome, Move::end());
  }
  return score_outcome(outcome, seat, seat == state.turn, kQuestionDepth, kMostOutcomes);
}

net::Score Planner::score_outcome(const State& outcome, Seat seat, bool on_turn, int depth,
                                  int room) {
  Plays answers;
  if (depth > 0 && can_answer_blind(outcome, seat)) sensible_plays(outcome, answers);
  if (answers.empty() || answers.size() > room) {
    count_work();
    return evaluator_.score(outcome, seat, phase_of(outcome, seat, on_turn));
  }
  net::Score best = -net::kWon;
  for (const Play& answer : answers) {
    State next = outcome;
    apply_blind(next, answer.move);
    best = std::max(best, score_outcome(next, seat, on_turn, depth - 1, room / answers.size()));
  }
  return best;
}

void Planner::score_all(const State& state, const Plays& plays, ScoredPlays& scored) {
  scored.clear();
  for (const Play& play : plays) scored.push_back({play, score(state, play)});
}

double Planner::chance_as_it_stands(const State& state, Seat seat) {
  const double chance = net::chance_of(evaluator_.score(state, state.turn, net::Phase::acting));
  return state.turn == seat ? chance : 1 - chance;
}

Play Planner::choose(const State& state) {
  Plays plays;
  sensible_plays(state, plays);
  if (plays.size() == 1) return plays[0];
  ScoredPlays scored;
  score_all(state, plays, scored);
  return best_of(scored).play;
}

}  // namespace swdb
