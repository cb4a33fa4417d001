#include "bots/lethal.h"

#include <algorithm>

#include "bots/planner.h"
#include "engine/queries.h"

namespace swdb {
namespace {

class WinFinder {
 public:
  WinFinder(Seat seat, int nodes) : seat_(seat), nodes_(nodes) {}

  std::optional<Play> first_play(const State& state, int depth) {
    for (const Play& play : promising_plays(state)) {
      if (wins_after(state, play, depth)) return play;
    }
    return std::nullopt;
  }

  bool cut_short() const { return cut_short_; }
  int nodes_left() const { return nodes_; }

 private:
  bool wins_after(const State& state, const Play& play, int depth) {
    if (--nodes_ < 0) return false;
    State next = state;
    make_play_blind(next, play);
    return wins(next, depth);
  }

  bool wins(const State& state, int depth) {
    if (state.winner) return true;
    if (to_move(state) != seat_) {
      // Which card the opponent discards makes no difference; whether they do may.
      const MoveList answers = legal_moves(state);
      return wins_after(state, {answers[0], 0}, depth) &&
             (answers.back() != Move::skip() || wins_after(state, {Move::skip(), 0}, depth));
    }
    const Plays plays = promising_plays(state);
    if (plays.size() > 1 && depth-- == 0) {
      cut_short_ = true;
      return false;
    }
    return std::ranges::any_of(plays,
                               [&](const Play& play) { return wins_after(state, play, depth); });
  }

  /// Whether a purchase could still act in this turn.
  static bool purchase_matters(const State& state, Card card) {
    const Player& player = state.active();
    const auto fetches = [&](Card source) {
      return std::ranges::any_of(
          state.cards()[state.type(source).ability(Timing::use).effects],
          [&](const Effect& effect) {
            return effect.op == Op::draw ? state.memory.next_purchase_to_deck
                                         : effect.op == Op::retrieve &&
                                               state.cards().fits(card, effect.filter, state.turn);
          });
    };
    return state.type(card).landing == Landing::hand ||
           state.type(player.base).has(Timing::on_any_purchase) ||
           std::ranges::any_of(player.play, [&](const InPlay& entry) {
             return !entry.used && fetches(entry.card);
           });
  }

  Plays promising_plays(const State& state) const {
    Plays plays;
    const auto attack = state.pending.empty() ? all_out_attack(state) : std::nullopt;
    if (attack && overwhelms(state)) {
      plays.push_back(*attack);
      return plays;
    }
    Plays sensible;
    if (sensible_plays(state, sensible)) return sensible;
    const bool hidden = !state.pending.empty() && !can_answer_blind(state, seat_) &&
                        prompt_of(state)->step != Step::use_ships;
    for (const Play& play : sensible) {
      const Move move = play.move;
      if (move.verb == Verb::play || (hidden && play == sensible.back())) {
        plays.clear();
        plays.push_back(play);
        return plays;
      }
      const bool idle = move.verb == Verb::end || move.verb == Verb::payoff ||
                        (move.verb == Verb::buy && !purchase_matters(state, move.card));
      if (!idle && !hidden) plays.push_back(play);
    }
    return plays;
  }

  static bool overwhelms(const State& state) {
    const Seat other = opponent(state.turn);
    int attack = group_attack(state);
    for (const int slot : ready_attackers(state, false))
      attack += attack_of(state, state.turn, slot);
    return attack >= base_hit_points(state, other) + fleet_hit_points(state, other);
  }

  Seat seat_;
  int nodes_;
  bool cut_short_ = false;
};

}  // namespace

std::optional<Play> find_win(const State& state, int nodes) {
  const Player& defender = state.passive();
  if (to_move(state) != state.turn || defender.base == Card::none ||
      defender.lost.size() + 1 < state.rules.win) {
    return std::nullopt;
  }
  // Short lines first, so that each move of a line brings the win nearer.
  for (int depth = 0, spent = 0; spent < nodes; ++depth) {
    WinFinder finder(state.turn, nodes - spent);
    if (const auto play = finder.first_play(state, depth)) return play;
    if (!finder.cut_short()) break;
    spent = nodes - finder.nodes_left();
  }
  return std::nullopt;
}

}  // namespace swdb
