#include "bots/search.h"

#include <algorithm>
#include <cmath>

#include "bots/even_luck.h"

namespace swdb {

namespace {

/// What play-outs of some length are like, as measured on close decisions.
struct Horizon {
  double noise;         ///< The variance of two lines' difference in one world of an even game.
  double prior_worlds;  ///< What was known before counts as so many play-outs.
};
constexpr Horizon kThisTurn{.noise = 0.0013, .prior_worlds = 1.5};
constexpr Horizon kLaterTurns{.noise = 0.01, .prior_worlds = 10};

}  // namespace

/// A play, perhaps with the one that is to follow it, and how it has fared.
struct Search::Line {
  Play play;
  std::vector<Move> moves;
  double prior;  ///< The estimate before this round.
  double estimate = prior;
  std::vector<double> results{};  ///< In this round, by world.
  double sum = 0;

  /// Of its distance from the leader.
  double standard_error(const Line& leader, const Horizon& horizon) const {
    const auto count = static_cast<double>(results.size());
    const double gap = (leader.sum - sum) / std::max(count, 1.0);
    const double chance = (estimate + leader.estimate) / 2;
    const double openness = std::max(4 * chance * (1 - chance), 0.1);
    // A few worlds may agree by luck, so the usual noise counts as two more.
    double squares = 2 * horizon.noise * openness * openness;
    for (std::size_t world = 0; world < results.size(); ++world) {
      const double deviation = leader.results[world] - results[world] - gap;
      squares += deviation * deviation;
    }
    return std::sqrt(squares / std::max(count + 1, 2.0) / (count + horizon.prior_worlds));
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
    make_play_with_even_luck(world, {move, 0});
  }
  Plays plays;
  ScoredPlays scored;
  const Budget budget(planner_, kPlayOutWork);
  while (!world.winner) {
    if (budget.is_spent()) return planner_.chance_as_it_stands(world, seat);
    planner_.count_work();
    const bool last = world.turn_number >= last_turn && to_move(world) == world.turn;
    if (sensible_plays(world, plays) || (plays.size() == 1 && !last)) {
      make_play_with_even_luck(world, plays[0]);
      continue;
    }
    planner_.score_all(world, plays, scored);
    nodes_ += plays.size();
    const ScoredPlay& best = best_of(scored);
    if (last && best.play.move == Move::end()) {
      return net::chance_of(world.turn == seat ? best.score : -best.score);
    }
    make_play_with_even_luck(world, best.play);
  }
  return world.winner == seat ? 1 : 0;
}

std::span<const ScoredPlay> Search::best_few(ScoredPlays& scored, int most) const {
  const auto window = static_cast<net::Score>(std::int64_t{net::kScoreUnit} * limits_.window / 100);
  std::ranges::stable_sort(scored, std::greater(), &ScoredPlay::score);
  int count = 1;
  while (count < std::min(most, scored.size()) && scored[count].score >= scored[0].score - window)
    ++count;
  return {scored.data(), static_cast<std::size_t>(count)};
}

void Search::add_sequels(State world, Line line, std::vector<Line>& lines) {
  constexpr std::size_t kLongestOpening = 32;
  const Seat seat = world.turn;
  Plays plays;
  make_play(world, line.play);
  while (true) {
    if (world.turn != seat || to_move(world) != seat || line.moves.size() > kLongestOpening) return;
    if (!sensible_plays(world, plays) && plays.size() > 1) break;
    std::ranges::copy(moves_of(world, plays[0]), std::back_inserter(line.moves));
    make_play(world, plays[0]);
  }
  ScoredPlays scored;
  planner_.score_all(world, plays, scored);
  // The first of them is what a play-out does anyway.
  for (const auto& [play, score] : best_few(scored, limits_.sequels + 1).subspan(1)) {
    const double loss = net::chance_of(scored[0].score) - net::chance_of(score);
    Line& longer = lines.emplace_back(Line{line.play, line.moves, line.prior - loss});
    std::ranges::copy(moves_of(world, play), std::back_inserter(longer.moves));
  }
}

std::vector<Search::Line> Search::shortlist(const View& view, ScoredPlays& scored, Random& random) {
  std::vector<Line> lines;
  for (const auto& [play, score] : best_few(scored, limits_.plays))
    lines.push_back({play, moves_of(view.table, play), net::chance_of(score)});
  if (limits_.sequels > 0 && lines.size() > 1 && view.seat == view.table.turn) {
    const State world = sample_world(view, random);
    const Budget budget(planner_, limits_.nodes / 16);
    for (std::size_t index = 0, count = lines.size(); index < count && !budget.is_spent(); ++index)
      add_sequels(world, lines[index], lines);
    std::ranges::stable_sort(lines, std::greater(), &Line::prior);
  }
  return lines;
}

bool Search::race(const View& view, std::vector<Line>& lines, const Round& round, Random& random) {
  constexpr int kWorkPerNode = 3;
  constexpr double kIndifference = 0.0005;
  const Horizon& horizon = round.more_turns == 0 ? kThisTurn : kLaterTurns;
  const int batch = std::clamp(round.most_worlds / 16, 1, 8);
  for (Line& line : lines) line = {line.play, std::move(line.moves), line.estimate};
  // A turn with many cards has more decisions and longer play-outs, which share its time.
  constexpr int kUsualCards = 7;
  const Player& player = view.table.active();
  const int cards = std::max(player.play.size() + player.hand.size(), kUsualCards);
  const auto nodes = std::int64_t{round.most_nodes} * kUsualCards * kUsualCards / (cards * cards);
  const std::int64_t last_node = nodes_ + nodes;
  // Where each node raises a tree of questions, or a batch is endless, this ends the round first.
  const Budget budget(planner_, kWorkPerNode * nodes);

  std::size_t running = lines.size();
  for (int worlds = 0; worlds < round.most_worlds && nodes_ < last_node && !budget.is_spent();) {
    // A line stays for as long as further worlds may well put it ahead by enough to matter.
    const auto is_close = [&](const Line& line) {
      return lines[0].estimate - line.estimate + kIndifference <
             limits_.doubt * line.standard_error(lines[0], horizon) / 10;
    };
    running =
        std::stable_partition(lines.begin() + 1, lines.begin() + running, is_close) - lines.begin();
    const std::span racing = std::span(lines).first(running);
    if (std::ranges::count(racing, lines[0].play, &Line::play) == std::ssize(racing)) break;

    for (int sample = 0; sample < batch && !budget.is_spent(); ++sample, ++worlds) {
      const State world = sample_world(view, random);
      for (Line& line : racing)
        line.sum += line.results.emplace_back(play_out(world, line.moves, round.more_turns));
    }
    const double lead_before = lines[0].estimate;
    for (Line& line : racing) {
      line.estimate =
          (horizon.prior_worlds * line.prior + line.sum) / (horizon.prior_worlds + worlds);
    }
    // Lines that have dropped out keep their distance from the one that led.
    for (Line& line : std::span(lines).subspan(running))
      line.estimate += lines[0].estimate - lead_before;
    std::ranges::stable_sort(racing, std::greater(), &Line::estimate);

    // Lines that end the turn alike in every world are one plan in another order, unless they won.
    if (round.more_turns > 0 || worlds > batch) continue;
    for (std::size_t index = running - 1; index > 0; --index) {
      const auto ahead = std::span(lines).first(index);
      if (lines[index].sum < worlds &&
          std::ranges::find(ahead, lines[index].results, &Line::results) != ahead.end()) {
        lines.erase(lines.begin() + index);
        --running;
      }
    }
  }
  std::ranges::stable_sort(lines, std::greater(), &Line::estimate);
  return !budget.is_spent();
}

Play Search::choose(const View& view, ScoredPlays scored) {
  constexpr std::size_t kMostFinalists = 5;
  constexpr double kFinalistsWindow = 0.06;
  Random random(1);
  std::vector<Line> lines = shortlist(view, scored, random);
  if (limits_.turns > 0) {
    // To the end of the turn, few worlds weed out the poor plays.
    const Round first{.more_turns = 0,
                      .most_worlds = std::max(limits_.worlds / 16, 1),
                      .most_nodes = limits_.nodes / 8};
    if (!race(view, lines, first, random)) return lines[0].play;
    while (lines.size() > kMostFinalists ||
           lines.back().estimate < lines[0].estimate - kFinalistsWindow) {
      lines.pop_back();
    }
  }
  // Later turns show what the net misjudges, but through much more luck.
  race(view, lines, {limits_.turns, limits_.worlds, limits_.nodes}, random);
  return lines[0].play;
}

}  // namespace swdb
