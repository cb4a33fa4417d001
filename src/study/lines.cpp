#include "study/lines.h"

#include <algorithm>

#include "bots/lethal.h"
#include "bots/outcomes.h"
#include "bots/search.h"
#include "engine/queries.h"

namespace swdb {
namespace {

/// Only custom cards make a turn longer.
constexpr std::size_t kLongestLine = 200;

/// Writes a line down move by move. From the first uncertain move on it plays blind, so that the
/// plan counts on no card that is yet to be seen.
class LineWriter {
 public:
  explicit LineWriter(const State& world) : seat_(*to_move(world)) {
    line_.plan.tables.push_back(world);
  }

  const State& table() const { return line_.plan.tables.back(); }

  bool goes_on() const {
    if (to_move(table()) != seat_ || line_.plan.moves.size() >= kLongestLine) return false;
    if (line_.plan.moves.empty() || table().pending.empty()) return true;
    const Step step = table().pending.back().step;
    return step != Step::pick_reserve &&
           (!blind_ || step == Step::use_ships || can_answer_blind(table(), seat_));
  }

  void add(Move move) {
    State next = table();
    if (!blind_) {
      Events events;
      apply(next, move, &events);
      blind_ = is_uncertain(events, next, seat_);
      ++line_.sure;
    }
    if (blind_) {
      next = table();
      apply_blind(next, move);
      while (next.turn == seat_ && !next.pending.empty() && to_move(next) == opponent(seat_)) {
        apply_blind(next, legal_moves(next)[0]);
      }
    }
    line_.plan.moves.push_back(move);
    line_.plan.tables.push_back(next);
  }

  TurnLine finish() {
    line_.at_once = line_.unbroken = line_.sure;
    line_.wins = line_.forced = !blind_ && table().winner == seat_;
    return std::move(line_);
  }

 private:
  Seat seat_;
  TurnLine line_;
  bool blind_ = false;
};

}  // namespace

std::vector<double> play_off(Planner& planner, const View& view, std::span<const Opening> openings,
                             const Trial& trial, std::uint64_t seed) {
  Search search(planner);
  Random random(seed);
  std::vector<double> chances(openings.size());
  int worlds = 0;
  const auto owes_second_horizon = [&] { return trial.more_turns > 0 && worlds % 2 == 1; };
  for (const Budget budget(planner, trial.work);
       worlds < trial.worlds && (owes_second_horizon() || !budget.is_spent()); ++worlds) {
    const int more_turns = std::max(0, trial.more_turns - worlds % 2);
    const State world = sample_world(view, random);
    for (std::size_t index = 0; index < openings.size(); ++index) {
      chances[index] += search.play_out(world, openings[index], more_turns);
    }
  }
  for (double& chance : chances) chance /= worlds;
  return chances;
}

std::vector<Opening> shortlist(Planner& planner, const State& world, int most) {
  Plays plays;
  sensible_plays(world, plays);
  if (plays.size() == 1) return {moves_of(world, plays[0])};
  ScoredPlays scored;
  planner.score_all(world, plays, scored);
  std::ranges::stable_sort(scored, std::greater(), &ScoredPlay::score);
  std::vector<Opening> openings;
  for (int rank = 0; rank < std::min(most, scored.size()); ++rank) {
    openings.push_back(moves_of(world, scored[rank].play));
  }
  return openings;
}

TurnLine line_from(Planner& planner, const State& world, const Opening& opening) {
  LineWriter writer(world);
  for (const Move move : opening) writer.add(move);
  for (const Budget budget(planner, kPlayOutWork); writer.goes_on() && !budget.is_spent();) {
    for (const Move move : moves_of(writer.table(), planner.choose(writer.table()))) {
      writer.add(move);
    }
  }
  return writer.finish();
}

std::optional<TurnLine> winning_line(const State& world) {
  const std::optional<ForcedWin> win = find_winning_line(world);
  if (!win) return std::nullopt;
  TurnLine line{.plan = {{}, {world}},
                .sure = win->moves.size(),
                .unbroken = win->moves.size(),
                .at_once = win->moves.size(),
                .chance = 1,
                .forced = true,
                .wins = win->whole};
  for (const Move move : win->moves) {
    State table = line.plan.tables.back();
    line.plan.moves.push_back(in_world(table, move).value());
    Events events;
    apply(table, line.plan.moves.back(), &events);
    if (is_uncertain(events, table, world.turn)) {
      line.at_once = std::min(line.at_once, line.plan.moves.size());
    }
    while (to_move(table) == opponent(world.turn)) {
      line.unbroken = std::min(line.unbroken, line.plan.moves.size());
      apply(table, legal_moves(table)[0]);
    }
    line.plan.tables.push_back(table);
  }
  return line;
}

State any_world(const View& view) {
  Random random(0);
  return sample_world(view, random);
}

}  // namespace swdb
