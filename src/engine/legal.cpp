#include "engine/engine.h"
#include "engine/offers.h"

namespace swdb {
namespace {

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
