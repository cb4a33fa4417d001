#include "study/analysis.h"

#include <algorithm>
#include <cmath>

#include "bots/net/loading.h"
#include "bots/outcomes.h"
#include "bots/search.h"
#include "bots/secret_bases.h"
#include "notation/move_text.h"
#include "study/lines.h"

namespace swdb {
namespace {

constexpr int kMostCandidates = 8;
constexpr std::size_t kMostLines = 5;
/// No further world is sampled for a chance after this much work.
constexpr int kChanceWork = 30'000;

// As in `master`: a heat to the end of the turn, and for the closest lines a final that goes on to
// the end of the next one.
constexpr Trial kHeat{.more_turns = 0, .worlds = 96, .work = 60'000};
constexpr Trial kFinal{.more_turns = 2, .worlds = 320, .work = 250'000};
constexpr std::size_t kMostFinalists = 4;
constexpr double kFinalistsWindow = 0.05;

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

Opening opening_of(const TurnLine& line) {
  return {line.plan.moves.begin(),
          line.plan.moves.begin() + static_cast<std::ptrdiff_t>(line.sure)};
}

/// The net's own line, and one for each other play at its first real decision.
std::vector<TurnLine> candidates(Planner& planner, const State& world) {
  if (!world.pending.empty() && world.pending.back().step == Step::pick_reserve) {
    return {
        line_from(planner, world, {ReservePicker().choose(world, legal_moves(world), planner)})};
  }
  std::vector<TurnLine> lines{line_from(planner, world, shortlist(planner, world, 1).front())};
  for (std::size_t made = 0; made < lines[0].sure;) {
    const std::vector<Opening> plays =
        shortlist(planner, lines[0].plan.tables[made], kMostCandidates);
    for (std::size_t rank = 1; rank < plays.size(); ++rank) {
      Opening opening = opening_of(lines[0]);
      opening.resize(made);
      opening.insert(opening.end(), plays[rank].begin(), plays[rank].end());
      lines.push_back(line_from(planner, world, opening));
    }
    // An early choice, such as what a card gives, would otherwise hide all the purchases.
    if (lines.size() >= kMostCandidates) break;
    made += plays[0].size();
  }
  return lines;
}

/// The same for plans that differ only in their order.
std::vector<int> content_of(const TurnLine& line) {
  std::vector<int> content;
  for (const Move move : line.plan.moves) {
    const int which = move.is_word() ? move.index : static_cast<int>(move.card);
    content.push_back((static_cast<int>(move.verb) * 256 + static_cast<int>(move.zone)) * 256 +
                      which);
  }
  std::ranges::sort(content);
  return content;
}

std::vector<double> play_lines_off(Planner& planner, const View& view,
                                   std::span<const TurnLine> lines, const Trial& trial) {
  std::vector<Opening> openings;
  for (const TurnLine& line : lines) openings.push_back(opening_of(line));
  return play_off(planner, view, openings, trial, trial.more_turns + 1);
}

/// Keeps the best line of each content, best first.
void hold_heat(Planner& planner, const View& view, std::vector<TurnLine>& lines) {
  const std::vector<double> chances = play_lines_off(planner, view, lines, kHeat);
  for (std::size_t index = 0; index < lines.size(); ++index) lines[index].chance = chances[index];
  std::ranges::stable_sort(lines, std::greater(), &TurnLine::chance);
  std::vector<std::vector<int>> seen;
  std::erase_if(lines, [&](const TurnLine& line) {
    seen.push_back(content_of(line));
    return std::ranges::count(seen, seen.back()) > 1;
  });
  if (lines.size() > kMostLines) lines.resize(kMostLines);
}

void hold_final(Planner& planner, const View& view, std::vector<TurnLine>& lines) {
  // The final has more luck in it, so the heat still has this much say in the order.
  constexpr double kHeatWeight = 0.2;
  const double lead = lines[0].chance;
  std::size_t finalists = 1;
  while (finalists < std::min(kMostFinalists, lines.size()) &&
         lines[finalists].chance >= lead - kFinalistsWindow) {
    ++finalists;
  }
  const std::vector<double> chances =
      play_lines_off(planner, view, std::span(lines).first(finalists), kFinal);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    double& chance = lines[index].chance;
    const double by_heat = std::clamp(chances[0] - (lead - chance), 0.0, 1.0);
    chance = index < finalists ? std::lerp(chances[index], by_heat, kHeatWeight) : by_heat;
  }
  std::ranges::stable_sort(lines, std::greater(), &TurnLine::chance);
}

/// Lets a line run on to the end of the turn past a new card in the row, if the rest can be played
/// whatever that card is, and next to nothing would be gained by looking at it first.
void run_on(Planner& planner, const View& view, TurnLine& line) {
  constexpr Trial kLook{.more_turns = 0, .worlds = 32, .work = 10'000};
  constexpr double kNothing = 0.001;
  constexpr int kProofNodes = 5000;
  const Course& plan = line.plan;
  const State& world = plan.tables.front();
  const auto attacks = [](Move move) {
    return move.verb == Verb::commit || move == Move::resolve_base();
  };
  if (line.sure == plan.moves.size() || plan.moves.back() != Move::end()) return;
  const State& blind = plan.tables[line.sure];
  const std::span<const Move> moves = std::span(plan.moves).first(plan.moves.size() - 1);
  if (blind.active().owed > 0 || blind.row.size() == world.row.size() ||
      blind.passive().hand != world.passive().hand ||
      !std::ranges::all_of(moves.subspan(line.sure), attacks)) {
    return;
  }
  const std::vector<double> chances =
      play_off(planner, view, std::array{opening_of(line), plan.moves}, kLook, 0);
  const auto may_end = [](const State& table) { return is_legal(table, Move::end()); };
  if (chances[0] - chances[1] < kNothing &&
      Outcomes(world, kProofNodes).always(world, moves, may_end)) {
    line.unbroken = line.sure = plan.moves.size();
  }
}

}  // namespace

std::vector<std::string> Course::texts(std::size_t first, std::size_t last) const {
  std::vector<std::string> spelled;
  for (; first < last; ++first) spelled.push_back(move_text(tables[first], moves[first]));
  return spelled;
}

struct Analyst::Parts {
  CardSetPtr cards;
  Planner planner;
};

Analyst::Analyst(const CardSetPtr& cards)
    : parts_(std::make_unique<Parts>(Parts{cards, Planner(net::fitted_net({}, cards), *cards)})) {}

Analyst::~Analyst() = default;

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

Analysis Analyst::analyse(const View& view) {
  if (view.table.winner) return {view.table.winner == view.seat ? 1.0 : 0.0, {}};
  const State world = any_world(view);
  if (std::optional<TurnLine> win = winning_line(world)) return {1, {std::move(*win)}};
  Planner& planner = parts_->planner;
  std::vector<TurnLine> lines = candidates(planner, world);
  hold_heat(planner, view, lines);
  hold_final(planner, view, lines);
  for (TurnLine& line : lines) run_on(planner, view, line);
  return {lines.front().chance, std::move(lines)};
}

}  // namespace swdb
