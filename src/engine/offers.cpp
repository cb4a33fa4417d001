#include "engine/offers.h"

#include <algorithm>

#include "engine/scene.h"

namespace swdb {
namespace {

void add_ship_abilities(const State& state, MoveList& moves) {
  const Player& player = state.active();
  for (int slot = 0; slot < player.play.size(); ++slot) {
    const Card card = player.play[slot].card;
    if (is_ship(state, card) && use_obstacle(state, card, slot) == Obstacle::none &&
        first_of_its_like(player, slot)) {
      moves.push_back(Move::on(Verb::use, Zone::play, card, slot));
    }
  }
}

}  // namespace

void add_enemy_ships(const State& state, MoveList& moves, int damage_to_split) {
  const Player& defender = state.passive();
  for (int slot = 0; slot < defender.play.size(); ++slot) {
    const InPlay& ship = defender.play[slot];
    if (!is_ship(state, ship.card) || !first_of_its_like(defender, slot)) continue;
    moves.push_back(Move::on(Verb::choose, Zone::enemy_play, ship.card, slot));
    if (damage_to_split > 1 &&
        ship_hit_points(state, opponent(state.turn), ship.card) - ship.damage > 1) {
      moves.push_back(Move::on(Verb::chip, Zone::enemy_play, ship.card, slot));
    }
  }
}

Bases unplayed_bases(const State& state, Seat seat) {
  const Player& player = state.players[seat];
  Bases bases;
  for (int index = 1; index < static_cast<int>(state.cards().types.size()); ++index) {
    const Card card = card_at(index);
    const CardType& type = state.type(card);
    if (type.kind == Kind::base && type.faction == faction_of(seat) && card != player.base &&
        !player.lost.contains(card)) {
      bases.push_back(card);
    }
  }
  return bases;
}

Seat chooser(const State& state, const Task& task) {
  if (task.step == Step::pick_reserve) {
    return task.amount > kReserveSize ? Seat::first : Seat::second;
  }
  const bool theirs =
      task.step == Step::ask && is_answered_by_opponent(state.cards().effects[task.effect].op);
  return theirs ? opponent(state.actor(task)) : state.actor(task);
}

void add_answers(const State& state, const Task& task, MoveList& moves) {
  switch (task.step) {
    case Step::ask: offer({state, task}, moves); break;
    case Step::confirm: moves.push_back(Move::choose(Word::yes)); break;
    case Step::capture:
      if (const auto& play = state.active().play; task.slot < play.size() &&
                                                  play[task.slot].card == task.source &&
                                                  state.type(task.source).captures) {
        moves.push_back(Move::choose(Word::yes));
      }
      break;
    case Step::exchange_row:
      if (state.galaxy_discard.contains(task.subject)) {
        add_choices(state.row, Zone::row, moves, kAnyCard);
      }
      break;
    case Step::pay_discard:
    case Step::pay_exile: add_choices(state.active().hand, Zone::hand, moves, kAnyCard); break;
    case Step::assign_damage:
      add_enemy_ships(state, moves, state.rules.split_damage ? task.amount : 0);
      break;
    case Step::pick_reserve: {
      const Seat seat = chooser(state, task);
      add_choices(unplayed_bases(state, seat), Zone::bases, moves,
                  [&](Card base) { return !state.players[seat].reserve.contains(base); });
      break;
    }
    case Step::pick_base:
      if (state.active().base == Card::none) {
        add_choices(state.active().reserve, Zone::bases, moves, kAnyCard);
      }
      break;
    case Step::use_ships: add_ship_abilities(state, moves); break;
    default: break;
  }
}

bool may_skip(const State& state, const Task& task) {
  if (task.step == Step::ask) return may_skip({state, task});
  return task.step == Step::use_ships || task.step == Step::confirm || task.step == Step::capture;
}

Obstacle use_obstacle(const State& state, Card card, int slot) {
  const Player& player = state.active();
  const Ability& ability = state.type(card).ability(Timing::use);
  if (ability.effects.empty()) return Obstacle::no_ability;
  if (slot == kNoSlot ? state.memory.base_used : player.play[slot].used) {
    return Obstacle::already_used;
  }
  Task task = Task::of(Step::effect, Timing::use, card, slot);
  if (!holds(state, state.turn, ability.needs, task)) return Obstacle::condition_unmet;
  const Cost& cost = ability.cost;
  if (state.resources < cost.resources) return Obstacle::too_few_resources;
  if (player.hand.size() < cost.discard + cost.exile) return Obstacle::too_few_cards;
  if (!cost.move.empty()) {
    task.effect = cost.move.first;
    return would_act({state, task}) ? Obstacle::none : Obstacle::no_card_for_cost;
  }
  if (cost.takes_card()) return Obstacle::none;
  return any_would_act({state, task}, ability.effects) ? Obstacle::none : Obstacle::no_effect;
}

}  // namespace swdb
