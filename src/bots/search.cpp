#include "bots/search.h"

#include <algorithm>
#include <cmath>

namespace swdb {

/// A play, and how it has fared.
struct Search::Line {
  Play play;
  std::vector<Move> moves;
  double prior;  ///< The estimate before this round.
  double estimate = prior;
  std::vector<double> results{};  ///< In this round, by world.
  double sum = 0;

  /// Whether further worlds are unlikely to put it ahead by enough to matter.
  bool is_beaten_by(const Line& leader) const {
    constexpr double kStandardErrors = 2;
    constexpr double kIndifference = 0.001;
    const auto count = static_cast<double>(results.size());
    const double gap = (leader.sum - sum) / count;
    double squares = 0;
    for (std::size_t world = 0; world < results.size(); ++world) {
      const double deviation = leader.results[world] - results[world] - gap;
      squares += deviation * deviation;
    }
    return leader.estimate - estimate + kIndifference >=
           kStandardErrors * std::sqrt(squares) / count;
  }
};

/// One round of play-outs.
struct Search::Round {
  int more_turns;
  int most_worlds;
  int most_nodes;
};

double Search::play_out(State world, std::span<const Move> opening, int more_turns) {
  const Seat seat = *to_move(world);
  const int last_turn = world.turn_number + (seat == world.turn ? 0 : 1) + more_turns;
  for (const Move& move : opening) {
    if (&move != opening.data() && (to_move(world) != seat || !is_legal(world, move))) break;
    if (move == Move::end() && world.turn_number >= last_turn) {
      return net::chance_of(planner_.score(world, {move, 0}));
    }
    apply(world, move);
  }
  Plays plays;
  ScoredPlays scored;
  const Budget budget(planner_, kPlayOutWork);
  while (!world.winner) {
    if (budget.is_spent()) return planner_.chance_as_it_stands(world, seat);
    planner_.count_work();
    const bool last = world.turn_number >= last_turn && to_move(world) == world.turn;
    if (sensible_plays(world, plays) || (plays.size() == 1 && !last)) {
      make_play(world, plays[0]);
      continue;
    }
    planner_.score_all(world, plays, scored);
    nodes_ += plays.size();
    const ScoredPlay& best = best_of(scored);
    if (last && best.play.move == Move::end()) {
      return net::chance_of(world.turn == seat ? best.score : -best.score);
    }
    make_play(world, best.play);
  }
  return world.winner == seat ? 1 : 0;
}

std::vector<Search::Line> Search::shortlist(const State& world) {
  constexpr std::size_t kMostPlays = 8;
  constexpr net::Score kWindow = net::kScoreUnit;
  Plays plays;
  sensible_plays(world, plays);
  ScoredPlays scored;
  planner_.score_all(world, plays, scored);
  std::ranges::stable_sort(scored, std::greater(), &ScoredPlay::score);
  std::vector<Line> lines;
  for (const auto& [play, score] : scored) {
    if (lines.size() == kMostPlays || score < scored[0].score - kWindow) break;
    lines.push_back({play, moves_of(world, play), net::chance_of(score)});
  }
  return lines;
}

bool Search::race(const View& view, std::vector<Line>& lines, const Round& round, Random& random) {
  constexpr int kWorldsPerBatch = 16;
  constexpr int kWorkPerNode = 6;
  constexpr double kPriorWorlds = 10;  // What was known before counts as so many play-outs.
  for (Line& line : lines) line = {line.play, line.moves, line.estimate};
  // A turn with many cards has many decisions, which must share its time.
  constexpr int kUsualCards = 7;
  const int cards = view.table.active().play.size() + view.table.active().hand.size();
  const int nodes = round.most_nodes * kUsualCards / std::max(cards, kUsualCards);
  const std::int64_t last_node = nodes_ + nodes;
  // Where each node raises a tree of questions, or a batch is endless, this ends the round first.
  const Budget budget(planner_, std::int64_t{kWorkPerNode} * nodes);
  std::span<Line> running = lines;
  for (int worlds = 0; worlds < round.most_worlds && nodes_ < last_node && running.size() > 1 &&
                       !budget.is_spent();) {
    for (int sample = 0; sample < kWorldsPerBatch && !budget.is_spent(); ++sample, ++worlds) {
      const State world = sample_world(view, random);
      for (Line& line : running) {
        line.sum += line.results.emplace_back(play_out(world, line.moves, round.more_turns));
      }
    }
    const double lead_before = lines[0].estimate;
    for (Line& line : running) {
      line.estimate = (kPriorWorlds * line.prior + line.sum) / (kPriorWorlds + worlds);
    }
    // Lines that have dropped out keep their distance from the one that led.
    for (Line& line : std::span(lines).subspan(running.size())) {
      line.estimate += lines[0].estimate - lead_before;
    }
    std::ranges::stable_sort(running, std::greater(), &Line::estimate);
    const auto beaten =
        std::stable_partition(running.begin() + 1, running.end(),
                              [&](const Line& line) { return !line.is_beaten_by(lines[0]); });
    running = {running.begin(), beaten};
  }
  std::ranges::stable_sort(lines, std::greater(), &Line::estimate);
  return !budget.is_spent();
}

Play Search::choose(const View& view) {
  // To the end of the turn, few worlds weed out the poor plays.
  constexpr Round kFirst{.more_turns = 0, .most_worlds = 256, .most_nodes = 20'000};
  // The seat's next turn shows what the net misjudges, but through much more luck.
  constexpr Round kFinal{.more_turns = 2, .most_worlds = 512, .most_nodes = 120'000};
  constexpr std::size_t kMostFinalists = 4;
  constexpr double kFinalistsWindow = 0.05;

  Random random(0);
  std::vector<Line> lines = shortlist(sample_world(view, random));
  if (!race(view, lines, kFirst, random)) return lines[0].play;
  while (lines.size() > kMostFinalists ||
         lines.back().estimate < lines[0].estimate - kFinalistsWindow) {
    lines.pop_back();
  }
  race(view, lines, kFinal, random);
  return lines[0].play;
}

}  // namespace swdb
