#include "bots/plays.h"

#include <algorithm>
#include <bit>

#include "cards/spelling.h"
#include "engine/offers.h"

namespace swdb {
namespace {

/// Dearer cards are never worth exiling while a deck has cheaper ones to lose.
constexpr int kDearestToExile = 2;
/// A dearer card that could be bought for the same price is too good to throw away.
constexpr int kDearestToPayOff = 4;

std::uint64_t mask_of(const Group& group) {
  std::uint64_t mask = 0;
  for (const int slot : group) mask |= std::uint64_t{1} << slot;
  return mask;
}

bool has_group(const State& state) {
  return std::ranges::any_of(state.active().play,
                             [](const InPlay& entry) { return entry.status == Status::committed; });
}

bool has_effect(const State& state, const CardType& type, Timing timing, Op op) {
  return std::ranges::any_of(state.cards()[type.ability(timing).effects],
                             [&](const Effect& effect) { return effect.op == op; });
}

/// Whether an effect, or what follows it, asks for a place of the Force marker that may yet come.
/// Nothing else that an effect asks for will.
bool waits_for_marker(const State& state, const Effect& effect) {
  if (effect.when.test == Condition::Test::force && state.force_of(state.turn) <= 0) return true;
  if (effect.when.test == Condition::Test::balance && state.force != 0) return true;
  return std::ranges::any_of(state.cards()[effect.then],
                             [&](const Effect& next) { return waits_for_marker(state, next); });
}

/// Whether using the ability now is as good as at any later time.
bool is_free_gain(const State& state, Move use) {
  const Ability& ability = state.type(use.card).ability(Timing::use);
  if (ability.cost.takes_card() || ability.cost.resources > 0) return false;
  const bool last_chance = !state.pending.empty();  // For a ship at the start.
  return std::ranges::all_of(state.cards()[ability.effects], [&](const Effect& effect) {
    if (effect.op == Op::pick) return last_chance;
    return spelling_of(effect.op).pace == Pace::at_once && !waits_for_marker(state, effect);
  });
}

bool wants_balance(const State& state, const CardType& type) {
  const Ability& ability = type.ability(Timing::use);
  return ability.needs.test == Condition::Test::balance ||
         std::ranges::any_of(state.cards()[ability.effects], [](const Effect& effect) {
           return effect.when.test == Condition::Test::balance;
         });
}

/// Whether the marker is on the middle space and a card has yet to make use of that.
bool has_use_for_balance(const State& state, const MoveList& legal) {
  return state.force == 0 && std::ranges::any_of(legal, [&](Move move) {
           return (move.verb == Verb::play || move.verb == Verb::use) &&
                  wants_balance(state, state.type(move.card));
         });
}

/// Why a card might stay in hand for now.
class Holding {
 public:
  explicit Holding(const State& state) : state_(state) {}

  /// It may be worth more next turn than the card that would be drawn in its place.
  bool for_next_turn(Card card) {
    const CardType& type = state_.type(card);
    if (!state_.rules.keep_hand || is_borrowed(card) || type.cost == 0 || type.kind != Kind::unit) {
      return false;
    }
    if (type.attack == 0)
      return type.cost > kDearestToExile && type.force == 0 && type.resources > 2;
    return type.cost > kDearestToExile && attack_to_spare();
  }

  /// Something this turn may exile or discard it.
  bool to_get_rid_of(Card card) {
    if (state_.type(card).cost > 0) return false;
    if (outlet_ == kNotWorkedOut) outlet_ = find_outlet() ? 1 : 0;
    return outlet_ == 1;
  }

 private:
  static constexpr int kNotWorkedOut = -1;

  int attack_in_reach() {
    if (attack_ != kNotWorkedOut) return attack_;
    int attack = 0;
    for (const Card card : state_.active().hand) attack += state_.type(card).attack;
    for (const int slot : ready_attackers(state_, false))
      attack += attack_of(state_, state_.turn, slot);
    attack_ = attack;
    return attack;
  }

  bool attack_to_spare() {
    const Seat other = opponent(state_.turn);
    const int needed = base_hit_points(state_, other);
    const bool last_base = needed > 0 && state_.passive().lost.size() + 1 >= state_.rules.win;
    return !last_base && attack_in_reach() >= needed + fleet_hit_points(state_, other) + 2;
  }

  bool find_outlet() {
    const Player& player = state_.active();
    const bool chaff_in_discard =
        std::ranges::any_of(player.discard, [&](Card card) { return state_.type(card).cost == 0; });
    for (const InPlay& entry : player.play) {
      const CardType& type = state_.type(entry.card);
      if (entry.used ||
          (type.kind == Kind::ship && state_.rules.ship_abilities == ShipAbilities::start))
        continue;
      const Cost& cost = type.ability(Timing::use).cost;
      if (cost.discard > 0 || cost.exile > 0) return true;
      if (!player.deck.empty() && has_effect(state_, type, Timing::use, Op::swap_top)) return true;
      if (!chaff_in_discard && (has_effect(state_, type, Timing::use, Op::exile) ||
                                (entry.status == Status::ready &&
                                 has_effect(state_, type, Timing::on_defeat, Op::exile)))) {
        return true;
      }
    }
    if (chaff_in_discard) return false;
    int resources = state_.resources;
    for (const Card card : player.hand) resources += state_.type(card).resources;
    return std::ranges::any_of(state_.row, [&](Card card) {
      const CardType& type = state_.type(card);
      if (may_purchase(state_, card)) {
        return type.cost < resources && has_effect(state_, type, Timing::on_purchase, Op::exile);
      }
      return has_effect(state_, type, Timing::reward, Op::exile) &&
             type.target <= attack_in_reach();
    });
  }

  const State& state_;
  int outlet_ = kNotWorkedOut;
  int attack_ = kNotWorkedOut;
};

/// Bought cards come first, then free abilities, which may draw more; then starters; and last the
/// cards that ask a question, so that it is answered knowing the most. A card that would upset a
/// useful balance waits.
std::optional<Move> obvious_action(const State& state, const MoveList& legal, Holding& holding) {
  std::optional<Move> best;
  int best_rank = 0;
  for (const Move move : legal) {
    int rank = 0;
    if (move.verb == Verb::use && is_free_gain(state, move)) rank = 3;
    if (move.verb == Verb::play && !holding.for_next_turn(move.card)) {
      const CardType& type = state.type(move.card);
      if (type.force > 0 && has_use_for_balance(state, legal)) continue;
      if (type.cost > 0 && !type.has(Timing::on_play)) return move;
      if (!holding.to_get_rid_of(move.card)) rank = type.has(Timing::on_play) ? 1 : 2;
    }
    if (rank > best_rank) {
      best = move;
      best_rank = rank;
    }
  }
  return best;
}

void add_row_attacks(const State& state, Plays& plays) {
  int reach = -1;
  for (int slot = 0; slot < state.row.size(); ++slot) {
    const Card card = state.row[slot];
    const int target = target_value(state, card);
    if (target == 0 || state.row.find(card) != slot) continue;
    if (reach < 0) {
      reach = group_attack(state, true);
      for (const int unit : ready_attackers(state, true))
        reach += attack_of(state, state.turn, unit, true);
    }
    if (target > reach) continue;
    if (const auto group = cheapest_group(state, card)) {
      plays.push_back({Move::on(Verb::resolve, Zone::row, card, slot), mask_of(*group)});
    }
  }
}

/// Where an all-out attack would hand over a fresh base: the most that leaves this one standing.
std::optional<Play> restrained_attack(const State& state) {
  const Seat other = opponent(state.turn);
  const int base = base_hit_points(state, other);
  if (base == 0 || state.passive().lost.size() + 1 >= state.rules.win) return std::nullopt;
  int room = base + fleet_hit_points(state, other) - 1 - group_attack(state);
  if (room < 0) return std::nullopt;
  Group ready = ready_attackers(state, false);
  std::ranges::sort(ready, {},
                    [&](int slot) { return std::pair(-attack_of(state, state.turn, slot), slot); });
  Group group;
  for (const std::uint8_t slot : ready) {
    const int attack = attack_of(state, state.turn, slot);
    if (attack > room) continue;
    room -= attack;
    group.push_back(slot);
  }
  if (group.size() == ready.size()) return std::nullopt;
  if (group.empty() && !has_group(state)) return Play{Move::end(), 0};
  return Play{Move::resolve_base(), mask_of(group)};
}

void add_last_plays(const State& state, Plays& plays) {
  const Seat other = opponent(state.turn);
  const bool targets = state.passive().base != Card::none || fleet_hit_points(state, other) > 0;
  const auto attack = targets || has_group(state) ? all_out_attack(state) : std::nullopt;
  plays.push_back(attack.value_or(Play{Move::end(), 0}));
  if (!attack) return;
  if (const auto restrained = restrained_attack(state)) plays.push_back(*restrained);
}

/// Whether the turn's next purchase could be one that `effect` is about.
bool has_purchase_for(const State& state, const Effect& effect) {
  return std::ranges::any_of(state.row, [&](Card card) {
    return may_purchase(state, card) && state.cards().fits(card, effect.filter, state.turn) &&
           price_of(state, card) - effect.amount <= state.resources;
  });
}

/// Whether an ability would throw away attack, or pay for nothing.
bool is_wasteful(const State& state, Move use) {
  if (use.zone != Zone::play) return false;
  const Ability& ability = state.type(use.card).ability(Timing::use);
  const bool spent = state.active().play[use.index].status == Status::spent;
  const bool leaves =
      ability.cost.exile_self ||
      (!ability.cost.move.empty() && state.cards()[ability.cost.move][0].op == Op::send_self);
  if (leaves && !spent && attack_of(state, state.turn, use.index) > 0) return true;
  return std::ranges::all_of(state.cards()[ability.effects], [&](const Effect& written) {
    const Effect& effect =
        is_payment(written) && written.then.count == 1 ? state.cards()[written.then][0] : written;
    if (effect.op == Op::attack) return spent;
    if (effect.op == Op::next_purchase) return !has_purchase_for(state, effect);
    return effect.op == Op::move && effect.from.has(Zone::play) &&
           !ready_attackers(state, false).empty() && state.passive().base != Card::none;
  });
}

bool is_senseless_pay_off(const State& state, Card card) {
  const int cost = state.type(card).cost;
  // A set position may have starters in the row, which could be paid off for ever.
  return cost == 0 || cost > kDearestToPayOff;
}

bool list_actions(const State& state, const MoveList& legal, Plays& plays) {
  if (has_group(state)) {
    add_row_attacks(state, plays);
    add_last_plays(state, plays);
    return false;
  }
  Holding holding(state);
  if (const auto move = obvious_action(state, legal, holding)) {
    plays.push_back({*move, 0});
    return true;
  }
  bool hand_settled = true;
  for (const Move move : legal) {
    if (move.verb == Verb::commit || move.verb == Verb::end ||
        (move.verb == Verb::payoff && is_senseless_pay_off(state, move.card)) ||
        (move.verb == Verb::use && is_wasteful(state, move))) {
      continue;
    }
    if (move.verb == Verb::play && !holding.for_next_turn(move.card)) hand_settled = false;
    plays.push_back({move, 0});
  }
  add_row_attacks(state, plays);
  if (hand_settled) add_last_plays(state, plays);
  return false;
}

void list_exiles(const State& state, const MoveList& legal, Plays& plays) {
  const auto cost = [&](Move move) {
    return move.verb == Verb::skip ? 0 : state.type(move.card).cost;
  };
  const int dearest = std::max(kDearestToExile, cost(*std::ranges::min_element(legal, {}, cost)));
  for (const Move move : legal) {
    const bool also_in_discard =
        move.zone == Zone::hand && legal.contains(Move::on(Verb::choose, Zone::discard, move.card));
    if (cost(move) <= dearest && !also_in_discard) plays.push_back({move, 0});
  }
}

bool list_answers(const State& state, const MoveList& legal, Plays& plays) {
  const Prompt prompt = *prompt_of(state);
  if (prompt.step == Step::pay_exile ||
      (prompt.step == Step::ask && prompt.effect->op == Op::exile)) {
    list_exiles(state, legal, plays);
    return false;
  }
  for (const Move move : legal) {
    if (move.verb == Verb::use && is_free_gain(state, move)) {
      plays.clear();
      plays.push_back({move, 0});
      return true;
    }
    if (move.verb != Verb::chip) plays.push_back({move, 0});
  }
  return false;
}

template <class Visit>
void for_each_move(const State& state, const Play& play, Visit visit) {
  for (std::uint64_t rest = play.group; rest != 0; rest &= rest - 1) {
    const int slot = std::countr_zero(rest);
    visit(Move::on(Verb::commit, Zone::play, state.active().play[slot].card, slot));
  }
  visit(play.move);
}

}  // namespace

bool sensible_plays(const State& state, Plays& plays) {
  MoveList legal;
  legal_moves(state, legal);
  plays.clear();
  return state.pending.empty() ? list_actions(state, legal, plays)
                               : list_answers(state, legal, plays);
}

std::optional<Play> all_out_attack(const State& state) {
  const std::uint64_t group = mask_of(ready_attackers(state, false));
  if (group == 0 && !has_group(state)) return std::nullopt;
  return Play{Move::resolve_base(), group};
}

void make_play(State& state, const Play& play) {
  for_each_move(state, play, [&](Move move) { apply(state, move); });
}

void make_play_blind(State& state, const Play& play) {
  for_each_move(state, play, [&](Move move) { apply_blind(state, move); });
}

std::vector<Move> moves_of(const State& state, const Play& play) {
  std::vector<Move> moves;
  for_each_move(state, play, [&](Move move) { moves.push_back(move); });
  return moves;
}

Move first_move_of(const State& state, const Play& play) {
  if (play.group == 0) return play.move;
  const int slot = std::countr_zero(play.group);
  return Move::on(Verb::commit, Zone::play, state.active().play[slot].card, slot);
}

}  // namespace swdb
