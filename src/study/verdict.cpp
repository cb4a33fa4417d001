#include "study/verdict.h"

#include <algorithm>
#include <utility>

namespace swdb {
namespace {

constexpr int kMostRivals = 5;
constexpr Trial kFirstLook{.more_turns = 0, .worlds = 48, .work = 60'000};
constexpr Trial kSecondLook{.more_turns = 2, .worlds = 192, .work = 250'000};
/// A smaller difference at first look is noise.
constexpr double kLeastError = 0.005;
/// A greater one gets a second look.
constexpr double kSuspect = 0.015;
/// In a one-sided game no decision costs many points, but the odds still tell.
constexpr double kWastefulOdds = 1.25;

/// The place of `opening`, which is added if need be.
std::size_t enter(std::vector<Opening>& openings, const Opening& opening) {
  const auto place = std::ranges::find(openings, opening) - openings.begin();
  if (place == std::ssize(openings)) openings.push_back(opening);
  return static_cast<std::size_t>(place);
}

/// The best of many noisy ratings is too high, so the few plays that matter are rated afresh, on
/// other worlds and further ahead.
void look_again(Planner& planner, const View& view, const Opening& played, const Opening& favourite,
                std::uint64_t seed, Verdict& verdict) {
  std::vector<Opening> openings{favourite};
  const std::size_t best = enter(openings, verdict.best);
  const std::size_t made = enter(openings, played);
  // What was only put off has not been lost.
  Opening both = played;
  if (best != made && best != 0 && played.back() != Move::end()) {
    both.insert(both.end(), verdict.best.begin(), verdict.best.end());
  }
  const std::size_t put_off = enter(openings, both);
  const std::vector<double> chances =
      play_off(planner, view, openings, kSecondLook, derive_seed(seed, 1));
  const double reached = std::max(chances[made], chances[put_off]);
  verdict.chance = std::max(chances[best], reached);
  verdict.cost = verdict.chance - reached;
  verdict.gain = verdict.chance - chances[0] - (reached - chances[made]);
}

}  // namespace

Verdict judge(Planner& planner, const View& view, const Opening& played, std::uint64_t seed) {
  const State world = any_world(view);
  std::vector<Opening> openings = shortlist(planner, world, kMostRivals);
  const std::size_t made = enter(openings, played);
  if (played.front().verb == Verb::buy) {
    for (const Move move : legal_moves(world)) {
      if (move.verb == Verb::buy && move.card != played.front().card) enter(openings, {move});
    }
  }
  if (openings.size() == 1) return {played};

  const std::vector<double> chances = play_off(planner, view, openings, kFirstLook, seed);
  const auto best = static_cast<std::size_t>(std::ranges::max_element(chances) - chances.begin());
  const double top = chances[best];
  Verdict verdict{openings[best], top, top - chances[made], top - chances[0]};
  const bool long_odds = top * (1 - chances[made]) > kWastefulOdds * chances[made] * (1 - top);
  verdict.wasteful = played.front() == Move::end() && long_odds;
  if (std::max(verdict.cost, verdict.gain) >= kSuspect) {
    look_again(planner, view, played, openings[0], seed, verdict);
    verdict.wasteful &= verdict.cost > 0 || verdict.chance == 0 || verdict.chance == 1;
  } else if (verdict.cost < kLeastError && !verdict.wasteful) {
    verdict.gain -= std::exchange(verdict.cost, 0);
  }

  for (std::size_t index = 0; index < openings.size(); ++index) {
    const Move move = openings[index].front();
    if (move.verb != Verb::buy || played.front().verb != Verb::buy) continue;
    if (index != made && move.card == played.front().card) continue;
    // The lead of another card is no greater than the last look has confirmed.
    const double lead = chances[index] - chances[made];
    double confirmed = lead > 0 ? lead * verdict.cost / (top - chances[made]) : lead;
    if (confirmed > 0 && confirmed < kLeastError) confirmed = 0;
    verdict.purchases.push_back({move.card, confirmed - verdict.cost});
  }
  return verdict;
}

double chance_after(Planner& planner, const View& view, const Opening& played, std::uint64_t seed) {
  return play_off(planner, view, {&played, 1}, kSecondLook, seed).front();
}

}  // namespace swdb
