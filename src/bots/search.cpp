#include "bots/search.h"

#include <algorithm>
#include <cmath>

namespace swdb {
namespace {

/// Plays that the net rates further than this below its favourite are not looked into.
constexpr net::Score kWindow = net::kScoreUnit / 2;
// The budget is in counts, not seconds, so that games repeat on any machine.
constexpr int kMostCandidates = 5;
constexpr int kMostWorlds = 256;
constexpr int kWorldsPerBatch = 16;
/// A play is dropped once it trails the leader by this many standard errors.
constexpr double kConfidence = 2;
/// The net's own opinion counts for as much as this many play-outs.
constexpr double kPriorWorlds = 8;
/// Differences in the chance of winning that are not worth further worlds.
constexpr double kIndifference = 0.001;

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

double Search::play_out(State world, std::span<const Move> opening) {
  const Seat seat = *to_move(world);
  const int last_turn = world.turn_number + (seat == world.turn ? 0 : 1);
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

Play Search::choose(const View& view, ScoredPlays scored, std::uint64_t seed) {
  Random random(seed);
  const State& root = view.table;
  std::ranges::stable_sort(scored, std::greater(), &ScoredPlay::score);
  std::vector<Candidate> candidates;
  for (const ScoredPlay& option : scored) {
    if (std::ssize(candidates) == kMostCandidates || option.score < scored[0].score - kWindow)
      break;
    candidates.push_back(
        {option.play, moves_of(root, option.play), net::chance_of(option.score), {}});
  }

  for (int worlds = 0; worlds < kMostWorlds && candidates.size() > 1; worlds += kWorldsPerBatch) {
    for (int sample = 0; sample < kWorldsPerBatch; ++sample) {
      const State world = sample_world(view, random);
      for (Candidate& candidate : candidates) {
        const double result = play_out(world, candidate.moves);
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
