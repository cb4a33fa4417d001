#include "study/analysis.h"

#include <algorithm>

#include "bots/lethal.h"
#include "bots/net/loading.h"
#include "bots/search.h"

namespace swdb {
namespace {

constexpr int kMostPlays = 5;
constexpr int kWinNodes = 2000;
// No further world is sampled after this much work.
constexpr int kChanceWork = 30'000;
constexpr int kRatingWork = 400'000;

int worlds_for(Effort effort) { return effort == Effort::glance ? 8 : 96; }

/// Plays a world on to the next real decision of `seat`, and judges that. The net has learnt from
/// such positions, and not from the ones in between.
double chance_at_next_decision(State world, Seat seat, Planner& planner) {
  Plays plays;
  const Budget budget(planner, kPlayOutWork);
  while (!world.winner) {
    if (budget.is_spent()) return planner.chance_as_it_stands(world, seat);
    planner.count_work();
    if (to_move(world) != seat) {
      make_play(world, planner.choose(world));
    } else if (sensible_plays(world, plays)) {
      make_play(world, plays[0]);
    } else {
      ScoredPlays scored;
      planner.score_all(world, plays, scored);
      return net::chance_of(best_of(scored).score);
    }
  }
  return world.winner == seat ? 1 : 0;
}

/// The plays that a player might weigh against an obvious one.
void add_alternatives(const State& state, Plays& plays) {
  for (const Move move : legal_moves(state)) {
    const bool plausible =
        move.verb == Verb::play || move.verb == Verb::use || move.verb == Verb::buy;
    if (plausible && !plays.contains({move, 0})) plays.push_back({move, 0});
  }
}

}  // namespace

struct Analyst::Parts {
  CardSetPtr cards;
  Planner planner;
};

Analyst::Analyst(const CardSetPtr& cards)
    : parts_(std::make_unique<Parts>(Parts{cards, Planner(net::fitted_net({}, cards), *cards)})) {}

Analyst::~Analyst() = default;

std::int64_t Analyst::work() const { return parts_->planner.work(); }

double Analyst::win_chance(const View& view) {
  const int most_worlds = to_move(view.table) == view.seat ? 8 : 24;
  Random random(0);
  double sum = 0;
  int worlds = 0;
  for (const Budget budget(parts_->planner, kChanceWork);
       worlds < most_worlds && !budget.is_spent(); ++worlds) {
    sum += chance_at_next_decision(sample_world(view, random), *view.seat, parts_->planner);
  }
  return sum / worlds;
}

std::vector<RatedPlay> Analyst::rate(const View& view, Effort effort, std::uint64_t seed,
                                     std::span<const Move> also) {
  Random random(seed);
  const State root = sample_world(view, random);
  Plays plays;
  const bool obvious = sensible_plays(root, plays);
  const std::optional<Play> win = find_win(root, kWinNodes);
  // A play that gives up nothing, or wins, leads the list whatever the sampled worlds say.
  const std::optional<Play> sure = obvious ? plays[0] : win;
  if (obvious && also.empty()) add_alternatives(root, plays);
  ScoredPlays scored;
  parts_->planner.score_all(root, plays, scored);
  std::ranges::stable_sort(scored, std::greater(), &ScoredPlay::score);

  std::vector<RatedPlay> rated;
  const auto add = [&](const std::vector<Move>& moves) {
    if (std::ranges::find(rated, moves, &RatedPlay::moves) == rated.end()) rated.push_back({moves});
  };
  if (sure) add(moves_of(root, *sure));
  for (int rank = 0; rank < std::min(kMostPlays, scored.size()); ++rank)
    add(moves_of(root, scored[rank].play));
  if (!also.empty()) add({also.begin(), also.end()});

  Search search(parts_->planner);
  const int most_worlds = worlds_for(rated.size() == 1 ? Effort::glance : effort);
  int worlds = 0;
  for (const Budget budget(parts_->planner, kRatingWork);
       worlds < most_worlds && !budget.is_spent(); ++worlds) {
    const State world = sample_world(view, random);
    for (RatedPlay& play : rated) play.win_chance += search.play_out(world, play.moves);
  }
  for (RatedPlay& play : rated) play.win_chance /= worlds;
  if (win) rated[0].win_chance = 1;
  for (RatedPlay& play : rated) {
    if (sure) play.win_chance = std::min(play.win_chance, rated[0].win_chance);
  }
  std::ranges::stable_sort(rated, std::greater(), &RatedPlay::win_chance);
  return rated;
}

}  // namespace swdb
