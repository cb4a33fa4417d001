#include "engine/options.h"

#include <algorithm>

namespace swdb {
namespace {

template <class Cards, class Wanted>
void add_choices(const Cards& pile, Zone zone, MoveList& moves, Wanted wanted) {
  add_distinct(pile, Verb::choose, zone, moves, wanted);
}

void add_enemy_ships(const State& state, MoveList& moves, int damage_to_split = 0) {
  const Player& defender = state.passive();
  for (int slot = 0; slot < defender.play.size(); ++slot) {
    const InPlay& ship = defender.play[slot];
    if (!is_ship(state, ship.card) || !first_of_its_like(defender, slot)) continue;
    moves.push_back(Move::on(Verb::choose, Zone::enemy_play, ship.card, slot));
    if (std::min(damage_to_split, state.type(ship.card).hit_points - ship.damage) > 1) {
      moves.push_back(Move::on(Verb::chip, Zone::enemy_play, ship.card, slot));
    }
  }
}

/// Whether the purchase just made still lies where it landed, and `landing` would be better.
bool purchase_can_move(const State& state, Landing landing) {
  const TurnMemory& memory = state.memory;
  if (memory.last_landing >= landing) return false;
  const Player& buyer = state.active();
  const Pile& pile = memory.last_landing == Landing::deck ? buyer.deck : buyer.discard;
  return !pile.empty() && pile.back() == memory.last_purchase &&
         (memory.last_landing != Landing::deck || buyer.known_on_deck > 0);
}

void add_effect_answers(const State& state, const Effect& effect, MoveList& moves) {
  const Player& player = state.active();
  const auto fits = [&](Card card) { return state.cards().fits(card, effect.filter, state.turn); };
  const auto obtainable = [&](Card card) { return fits(card) && may_purchase(state, card); };
  switch (effect.op) {
    case Op::pick:
      for (const Effect& option : state.cards()[effect.nested]) {
        if (would_act(state, option)) moves.push_back(Move::choose(word_for(option.op)));
      }
      break;
    case Op::exile:
      add_choices(player.hand, Zone::hand, moves, kAnyCard);
      add_choices(player.discard, Zone::discard, moves, kAnyCard);
      break;
    case Op::retrieve: add_choices(player.discard, Zone::discard, moves, fits); break;
    case Op::purchase:
    case Op::borrow: add_choices(state.row, Zone::row, moves, obtainable); break;
    case Op::discard_row: add_choices(state.row, Zone::row, moves, fits); break;
    case Op::salvage:
      add_choices(state.galaxy_discard, Zone::galaxy_discard, moves, [&](Card card) {
        return obtainable(card) && state.type(card).cost <= state.resources;
      });
      break;
    case Op::move_purchase:
      if (purchase_can_move(state, effect.landing)) {
        moves.push_back(Move::choose(effect.landing == Landing::hand ? Word::hand : Word::deck));
      }
      break;
    case Op::exchange_discard:
      if (!state.row.empty()) add_choices(state.galaxy_discard, Zone::galaxy_discard, moves, fits);
      break;
    case Op::exchange_top:
      if (!state.galaxy_deck.empty()) add_choices(state.row, Zone::row, moves, kAnyCard);
      break;
    case Op::sift:
      if (const int size = state.galaxy_deck.size(); size >= 2) {
        const std::array top{state.galaxy_deck[size - 1], state.galaxy_deck[size - 2]};
        moves.push_back(Move::on(Verb::choose, Zone::galaxy_deck, top[0]));
        if (top[1] != top[0]) moves.push_back(Move::on(Verb::choose, Zone::galaxy_deck, top[1]));
      }
      break;
    case Op::damage:
      if (state.passive().base != Card::none) moves.push_back(Move::choose(Word::enemy_base));
      add_enemy_ships(state, moves);
      break;
    case Op::destroy_ship:
      add_enemy_ships(state, moves);
      if (effect.in_row) {
        add_choices(state.row, Zone::row, moves,
                    [&](Card card) { return is_ship(state, card) && fits(card); });
      }
      break;
    case Op::opponent_discards:
    case Op::opponent_discards_random:
    case Op::opponent_picks: add_choices(state.passive().hand, Zone::hand, moves, kAnyCard); break;
    case Op::hand_to_deck:
      add_choices(state.passive().hand, Zone::enemy_hand, moves, kAnyCard);
      break;
    default: break;
  }
}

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
    return task.amount > kReserveSize ? Seat::empire : Seat::rebel;
  }
  if (task.step != Step::ask) return state.turn;
  const Op op = state.cards().effects[task.effect].op;
  const bool theirs =
      op == Op::opponent_discards || op == Op::opponent_discards_random || op == Op::opponent_picks;
  return theirs ? opponent(state.turn) : state.turn;
}

void add_answers(const State& state, const Task& task, MoveList& moves) {
  switch (task.step) {
    case Step::ask: add_effect_answers(state, state.cards().effects[task.effect], moves); break;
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
  if (task.step != Step::ask) return task.step == Step::use_ships;
  const Effect& effect = state.cards().effects[task.effect];
  switch (effect.op) {
    case Op::exile: return task.timing != Timing::use || effect.amount > 1;
    case Op::purchase:
    case Op::salvage: return task.timing != Timing::use;
    case Op::move_purchase:
    case Op::exchange_discard:
    case Op::exchange_top: return true;
    case Op::opponent_picks:
      return std::ranges::any_of(state.cards()[effect.nested],
                                 [&](const Effect& other) { return would_act(state, other); });
    default: return false;
  }
}

bool would_act(const State& state, const Effect& effect) {
  const Player& player = state.active();
  const auto any_nested = [&] {
    return std::ranges::any_of(state.cards()[effect.nested],
                               [&](const Effect& nested) { return would_act(state, nested); });
  };
  switch (effect.op) {
    case Op::resources:
    case Op::attack: return true;
    case Op::force: return state.force_of(state.turn) < kForceEnd;
    case Op::draw: return !player.deck.empty() || !player.discard.empty();
    case Op::repair: return player.damage > 0;
    case Op::pick: return any_nested();
    case Op::next_purchase_to_deck: return !state.memory.next_purchase_to_deck;
    case Op::purge_row:
    case Op::discard_row:
      return std::ranges::any_of(state.row, [&](Card card) {
        return state.cards().fits(card, effect.filter, state.turn);
      });
    case Op::look:
    case Op::scout: return !state.galaxy_deck.empty();
    case Op::damage_base: return state.passive().base != Card::none;
    case Op::opponent_picks: return !state.passive().hand.empty() || any_nested();
    case Op::opponent_discards:
    case Op::opponent_discards_random:
    case Op::see_hand:
    case Op::hand_to_deck: return !state.passive().hand.empty();
    default:
      MoveList answers;
      add_effect_answers(state, effect, answers);
      return !answers.empty();
  }
}

Obstacle use_obstacle(const State& state, Card card, int slot) {
  const Player& player = state.active();
  const Ability& ability = state.type(card).ability(Timing::use);
  if (ability.effects.empty()) return Obstacle::no_ability;
  if (slot == kNoSlot ? state.memory.base_used : player.play[slot].used) {
    return Obstacle::already_used;
  }
  if (!holds(state, state.turn, ability.needs, slot)) return Obstacle::condition_unmet;
  if (state.resources < ability.cost.resources) return Obstacle::too_few_resources;
  if (player.hand.size() < ability.cost.discard + ability.cost.exile) {
    return Obstacle::too_few_cards;
  }
  if (ability.cost.takes_card()) return Obstacle::none;
  for (const Effect& written : state.cards()[ability.effects]) {
    const Effect* effect = effect_in_force(state, written, slot);
    if (effect != nullptr && would_act(state, *effect)) return Obstacle::none;
  }
  return Obstacle::no_effect;
}

}  // namespace swdb
