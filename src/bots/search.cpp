#include "bots/search.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace swdb {
namespace {

inline double env(const char* name, double otherwise) {
  const char* v = std::getenv(name);
  return v ? std::atof(v) : otherwise;
}
/// Plays that the net rates further than this below its favourite are not looked into.
const net::Score kWindow = env("WINDOW", 0.4) * net::kScoreUnit;
constexpr int kWorldsPerBatch = 16;
/// A play is dropped once it trails the leader by this many standard errors.
const double kConfidence = env("CONF", 2);
/// The net's own opinion counts for as much as this many play-outs.
const double kPriorWorlds = env("PRIOR", 8);
/// Differences in the chance of winning that are not worth further worlds.
const double kIndifference = env("INDIFF", 0.001);

struct Candidate {
  Play play;
  std::vector<Move> moves;
  double prior;
  std::vector<double> results;
  double sum = 0;

  double mean() const {
    return (kPriorWorlds * prior + sum) / (kPriorWorlds + static_cast<double>(results.size()));
  }
};

bool is_beaten(const Candidate& candidate, const Candidate& leader) {
  const auto count = static_cast<double>(candidate.results.size());
  const double gap = (leader.sum - candidate.sum) / count;
  double squares = 0;
  for (std::size_t world = 0; world < candidate.results.size(); ++world) {
    const double deviation = leader.results[world] - candidate.results[world] - gap;
    squares += deviation * deviation;
  }
  return leader.mean() - candidate.mean() + kIndifference >=
         kConfidence * std::sqrt(squares) / count;
}

}  // namespace

int horizon(const State& state, int turns) {
  return state.turn_number + turns - (to_move(state) == state.turn ? 1 : 0);
}

double Search::play_out(State world, std::span<const Move> opening, int last_turn) {
  const Seat seat = *to_move(world);
  for (const Move& move : opening) {
    if (&move != opening.data() && (to_move(world) != seat || !is_legal(world, move))) break;
    if (move == Move::end() && world.turn_number >= last_turn) {
      return net::chance_of(planner_.score(world, {move, 0}));
    }
    apply(world, move);
  }
  Plays plays;
  ScoredPlays scored;
  while (!world.winner) {
    const bool last = world.turn_number >= last_turn && to_move(world) == world.turn;
    if (sensible_plays(world, plays) || (plays.size() == 1 && !last)) {
      make_play(world, plays[0]);
      continue;
    }
    planner_.score_all(world, plays, scored);
    const ScoredPlay& best = best_of(scored);
    if (last && best.play.move == Move::end()) {
      return net::chance_of(world.turn == seat ? best.score : -best.score);
    }
    make_play(world, best.play);
  }
  return world.winner == seat ? 1 : 0;
}

Play Search::choose(const View& view, const SearchBudget& budget, std::uint64_t seed) {
  Random random(seed);
  const State root = sample_world(view, random);
  Plays plays;
  sensible_plays(root, plays);
  if (plays.size() == 1) return plays[0];
  ScoredPlays scored;
  planner_.score_all(root, plays, scored);
  std::ranges::stable_sort(scored, std::greater(), &ScoredPlay::score);
  std::vector<Candidate> candidates;
  for (const ScoredPlay& option : scored) {
    if (std::ssize(candidates) == budget.candidates || option.score < scored[0].score - kWindow)
      break;
    candidates.push_back(
        {option.play, moves_of(root, option.play), net::chance_of(option.score), {}});
  }

  const int last_turn = horizon(root, budget.turns);
  for (int worlds = 0; worlds < budget.worlds && candidates.size() > 1; worlds += kWorldsPerBatch) {
    for (int sample = 0; sample < kWorldsPerBatch; ++sample) {
      const State world = sample_world(view, random);
      for (Candidate& candidate : candidates) {
        const double result = play_out(world, candidate.moves, last_turn);
        candidate.results.push_back(result);
        candidate.sum += result;
      }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::mean);
    candidates.erase(
        std::remove_if(candidates.begin() + 1, candidates.end(),
                       [&](const Candidate& other) { return is_beaten(other, candidates[0]); }),
        candidates.end());
  }
  return candidates[0].play;
}

}  // namespace swdb
