#include <algorithm>
#include <bit>

#include "engine/engine.h"
#include "engine/offers.h"

namespace swdb {
namespace {

bool acts_among_actions(const State& state, const CardType& type) {
  return type.kind != Kind::ship || state.rules.ship_abilities == ShipAbilities::anytime;
}

/// "And", without the branches of &&.
template <class... Truths>
constexpr bool all(Truths... truths) {
  return (static_cast<unsigned>(truths) & ...) != 0;
}

struct GroupMakeUp {
  bool any = false;
  bool has_ship = false;
};

GroupMakeUp group_make_up(const State& state) {
  GroupMakeUp group;
  for (const InPlay& entry : state.active().play) {
    if (entry.status != Status::committed) continue;
    group.any = true;
    group.has_ship |= is_ship(state, entry.card);
  }
  return group;
}

/// A free card could come back to be paid off again and again.
bool pays_off_for_ever(const State& state, Card card) {
  return state.type(card).cost == 0 && state.galaxy_deck.empty() && state.cards().features.bargains;
}

/// Whether some price may be below the printed cost just now.
bool has_discounts(const State& state) {
  return state.cards().features.bargains &&
         (!state.memory.waiting.empty() || state.cards().features.discounts_in_play ||
          state.type(state.active().base).discount.amount > 0);
}

void add_purchases(const State& state, MoveList& moves) {
  const int resources = state.resources;
  const CardType* const types = state.cards().types.data();
  const Faction enemy = faction_of(opponent(state.turn));
  const bool discounts = has_discounts(state);
  const int dearest = discounts ? kMaxFigure : resources;
  const auto affordable = [&](Card card) {
    return (discounts ? price_of(state, card) : types[index_of(card)].cost) <= resources;
  };

  // One pass without branches finds the few slots that are worth looking into.
  unsigned within_reach = 0;
  for (int slot = state.row.size() - 1; slot >= 0; --slot) {
    const CardType& type = types[index_of(state.row[slot])];
    within_reach = 2 * within_reach + unsigned{all(type.cost <= dearest, type.faction != enemy)};
  }
  for (; within_reach != 0; within_reach &= within_reach - 1) {
    const int slot = std::countr_zero(within_reach);
    const Card card = state.row[slot];
    if (state.row.find(card) != slot) continue;
    add_if(affordable(card), Move::on(Verb::buy, Zone::row, card, slot), moves);
    add_if(types[index_of(card)].cost <= resources && may_pay_off(state, card) &&
               !pays_off_for_ever(state, card),
           Move::on(Verb::payoff, Zone::row, card, slot), moves);
  }
  const Card pilot = state.cards().pilot;
  add_if(all(state.pilots > 0, affordable(pilot)), Move::on(Verb::buy, Zone::pilots, pilot), moves);
}

bool is_closed_to_group(const State& state, Card card) {
  return needs_opener(state, card) && !group_opens(state, card);
}

void add_attacks(const State& state, MoveList& moves) {
  moves.push_back(Move::resolve_base());
  if (group_make_up(state).has_ship) return;
  const int total = group_attack(state, true);
  const bool wider = state.cards().features.wider_targets;
  add_distinct(state.row, Verb::resolve, Zone::row, moves, [&](Card card) {
    const int target = target_value(state, card);
    const bool reached = all(target > 0, target <= total);
    return wider ? reached && !is_closed_to_group(state, card) : reached;
  });
}

void add_abilities(const State& state, std::uint64_t unused, MoveList& moves) {
  const Player& player = state.active();
  for (; unused != 0; unused &= unused - 1) {
    const int slot = std::countr_zero(unused);
    const Card card = player.play[slot].card;
    if (acts_among_actions(state, state.type(card)) &&
        use_obstacle(state, card, slot) == Obstacle::none && first_of_its_like(player, slot)) {
      moves.push_back(Move::on(Verb::use, Zone::play, card, slot));
    }
  }
}

void add_moves_in_play(const State& state, MoveList& moves) {
  const Player& player = state.active();
  const CardType* const types = state.cards().types.data();
  const CardType& base = types[index_of(player.base)];
  if (base.has(Timing::use) && use_obstacle(state, player.base, kNoSlot) == Obstacle::none) {
    moves.push_back(Move::on(Verb::use, Zone::base, player.base));
  }

  // One pass sorts the cards into sets of places, so that only those that matter are looked into.
  std::uint64_t unused = 0;
  std::uint64_t ready = 0;
  std::uint64_t armed = 0;
  bool committed = false;
  int bonuses = base.bonus.amount;
  for (int slot = player.play.size() - 1; slot >= 0; --slot) {
    const InPlay& entry = player.play[slot];
    const CardType& type = types[index_of(entry.card)];
    unused = 2 * unused + std::uint64_t{all(type.has(Timing::use), !entry.used)};
    ready = 2 * ready + std::uint64_t{entry.status == Status::ready};
    armed = 2 * armed + std::uint64_t{(type.attack | entry.bonus) != 0};
    committed |= entry.status == Status::committed;
    bonuses |= type.bonus.amount;
  }
  add_abilities(state, unused, moves);
  for (std::uint64_t rest = bonuses > 0 ? ready : ready & armed; rest != 0; rest &= rest - 1) {
    const int slot = std::countr_zero(rest);
    if (((armed >> slot & 1) != 0 || attack_of(state, state.turn, slot) > 0) &&
        first_of_its_like(player, slot)) {
      moves.push_back(Move::on(Verb::commit, Zone::play, player.play[slot].card, slot));
    }
  }
  if (committed) add_attacks(state, moves);
}

/// Whether the card that a move names is where the move says.
bool in_place(const State& state, Move move) {
  const auto holds_card = [&](const auto& play) {
    return move.index < play.size() && play[move.index].card == move.card;
  };
  switch (move.zone) {
    case Zone::hand: return state.active().hand.contains(move.card);
    case Zone::row: return move.index < state.row.size() && state.row[move.index] == move.card;
    case Zone::play: return holds_card(state.active().play);
    case Zone::enemy_play: return holds_card(state.passive().play);
    case Zone::base: return move.card == state.active().base;
    case Zone::pilots: return move.card == state.cards().pilot;
    default: return true;
  }
}

/// The same move, on the first of the copies that are interchangeable with its card.
Move as_listed(const State& state, Move move) {
  if (!in_place(state, move)) return move;
  if (move.zone == Zone::row) move.index = static_cast<std::uint8_t>(state.row.find(move.card));
  if (move.zone == Zone::play || move.zone == Zone::enemy_play) {
    const auto& play = (move.zone == Zone::play ? state.active() : state.passive()).play;
    move.index = static_cast<std::uint8_t>(play.find(play[move.index]));
  }
  return move;
}

Obstacle purchase_obstacle(const State& state, Move move) {
  if (!may_purchase(state, move.card)) return Obstacle::enemy_card;
  if (move.verb == Verb::payoff && (move.zone != Zone::row || !may_pay_off(state, move.card))) {
    return Obstacle::pay_off_forbidden;
  }
  if (move.zone == Zone::pilots && state.pilots == 0) return Obstacle::no_pilots_left;
  if (move.verb == Verb::payoff && pays_off_for_ever(state, move.card))
    return Obstacle::free_pay_off;
  const int price =
      move.verb == Verb::buy ? price_of(state, move.card) : state.type(move.card).cost;
  return price > state.resources ? Obstacle::too_few_resources : Obstacle::none;
}

Obstacle ability_obstacle(const State& state, Move move) {
  if (move.zone == Zone::base) return use_obstacle(state, move.card, kNoSlot);
  if (move.zone != Zone::play) return Obstacle::not_offered;
  const CardType& type = state.type(move.card);
  if (type.has(Timing::use) && !acts_among_actions(state, type) && state.pending.empty() &&
      !state.active().play[move.index].used) {
    return Obstacle::ships_act_at_start;
  }
  return use_obstacle(state, move.card, move.index);
}

Obstacle commit_obstacle(const State& state, Move move) {
  if (move.zone != Zone::play) return Obstacle::not_offered;
  switch (state.active().play[move.index].status) {
    case Status::committed: return Obstacle::already_committed;
    case Status::spent: return Obstacle::already_attacked;
    default: return Obstacle::no_attack;
  }
}

Obstacle resolve_obstacle(const State& state, Move move) {
  if (move.zone == Zone::row && target_value(state, move.card) == 0) return Obstacle::not_a_target;
  const GroupMakeUp group = group_make_up(state);
  if (!group.any) return Obstacle::empty_group;
  if (group.has_ship) return Obstacle::ship_in_group;
  return move.zone == Zone::row && is_closed_to_group(state, move.card)
             ? Obstacle::closed_to_group
             : Obstacle::too_little_attack;
}

Obstacle action_obstacle(const State& state, Move move) {
  switch (move.verb) {
    case Verb::play: return state.active().play.full() ? Obstacle::play_area_full : Obstacle::none;
    case Verb::buy:
    case Verb::payoff: return purchase_obstacle(state, move);
    case Verb::use: return ability_obstacle(state, move);
    case Verb::commit: return commit_obstacle(state, move);
    case Verb::resolve: return resolve_obstacle(state, move);
    default: return Obstacle::not_offered;
  }
}

}  // namespace

std::optional<Seat> to_move(const State& state) {
  if (state.winner) return std::nullopt;
  return state.pending.empty() ? state.turn : chooser(state, state.pending.back());
}

void legal_moves(const State& state, MoveList& moves) {
  moves.clear();
  if (state.winner) return;
  if (!state.pending.empty()) {
    add_answers(state, state.pending.back(), moves);
    if (may_skip(state, state.pending.back())) moves.push_back(Move::skip());
    return;
  }
  const Player& player = state.active();
  if (!player.play.full()) add_distinct(player.hand, Verb::play, Zone::hand, moves, kAnyCard);
  if (state.resources > 0 || state.cards().features.bargains) add_purchases(state, moves);
  add_moves_in_play(state, moves);
  moves.push_back(Move::end());
}

MoveList legal_moves(const State& state) {
  MoveList moves;
  legal_moves(state, moves);
  return moves;
}

bool is_legal(const State& state, Move move) {
  return legal_moves(state).contains(as_listed(state, move));
}

Obstacle why_not(const State& state, Move move) {
  if (is_legal(state, move)) return Obstacle::none;
  if (state.winner) return Obstacle::game_over;
  if (!state.pending.empty()) {
    if (move.verb == Verb::choose || move.verb == Verb::chip || move.verb == Verb::skip) {
      return Obstacle::not_offered;
    }
    const bool ships_turn = state.pending.back().step == Step::use_ships &&
                            move.verb == Verb::use && is_ship(state, move.card);
    if (!ships_turn) return Obstacle::prompt_pending;
  }
  const Obstacle obstacle = in_place(state, move) ? action_obstacle(state, move) : Obstacle::none;
  return obstacle == Obstacle::none ? Obstacle::not_offered : obstacle;
}

}  // namespace swdb
