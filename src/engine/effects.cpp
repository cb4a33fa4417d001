#include <algorithm>

#include "engine/options.h"
#include "engine/referee.h"

namespace swdb {

void Referee::begin(Card source, Timing timing, int slot) {
  const Ability& ability = state_.type(source).ability(timing);
  if (ability.effects.empty() || !holds(state_, state_.turn, ability.needs, slot)) return;
  const Card subject = timing == Timing::on_any_purchase ? state_.memory.last_purchase : Card::none;
  push_effects({Step::effect, timing, source, static_cast<std::uint8_t>(slot), subject, 0, 0},
               ability.effects);
}

void Referee::push_effects(Task task, EffectList effects) {
  task.step = Step::effect;
  task.amount = 0;
  for (int index = effects.first + effects.count - 1; index >= effects.first; --index) {
    task.effect = static_cast<std::uint16_t>(index);
    push(task);
  }
}

void Referee::carry_out(Task task) {
  const Effect* const all = state_.cards().effects.data();
  const Effect* const effect = effect_in_force(state_, all[task.effect], task.slot);
  if (effect == nullptr) return;
  task.effect = static_cast<std::uint16_t>(effect - all);
  if (!asks(effect->op)) {
    carry_out_at_once(task, *effect);
    return;
  }
  if (effect->op == Op::sift && state_.galaxy_deck.size() >= 2) table_.see_galaxy_top(2);
  if (effect->op == Op::hand_to_deck &&
      state_.passive().shown_in_hand < state_.passive().hand.size()) {
    table_.show_opponents_hand();
  }
  task.step = Step::ask;
  task.amount = effect->amount;
  push(task);
}

void Referee::carry_out_at_once(const Task& task, const Effect& effect) {
  switch (effect.op) {
    case Op::resources: table_.gain_resources(effect.amount, task.source); break;
    case Op::force: table_.gain_force(effect.amount, task.source); break;
    case Op::attack: table_.gain_attack(task.slot, effect.amount); break;
    case Op::draw: table_.draw(state_.turn, effect.amount); break;
    case Op::repair: table_.repair(effect.amount, task.source); break;
    case Op::next_purchase_to_deck:
      state_.memory.next_purchase_to_deck = true;
      table_.report(EventType::next_purchase_to_deck, Card::none);
      break;
    case Op::purge_row: purge_row(effect); break;
    case Op::look:
      if (!state_.galaxy_deck.empty()) table_.see_galaxy_top(1);
      break;
    case Op::scout: scout(task, effect); break;
    case Op::damage_base: table_.damage_base(effect.amount); break;
    case Op::opponent_discards_random: {
      // Blind, the discard stays pending: which card goes is chance.
      const int count = std::min<int>(effect.amount, state_.passive().hand.size());
      if (table_.blind()) {
        if (count > 0)
          push({Step::ask, task.timing, task.source, task.slot, Card::none, task.effect,
                effect.amount});
        break;
      }
      for (int discarded = 0; discarded < count; ++discarded) {
        table_.discard_at_random(opponent(state_.turn));
        begin(state_.active().base, Timing::on_opponent_discard);
      }
      break;
    }
    case Op::see_hand: table_.show_opponents_hand(); break;
    default: break;
  }
}

void Referee::ask_again(Task task) {
  if (task.amount <= 1) return;
  --task.amount;
  push(task);
}

void Referee::answer_effect(const Task& task, Move move) {
  const Effect& effect = state_.cards().effects[task.effect];
  const Seat other = opponent(state_.turn);
  switch (effect.op) {
    case Op::pick:
      for (const Effect& option : state_.cards()[effect.nested]) {
        if (word_for(option.op) == move.word()) carry_out_at_once(task, option);
      }
      break;
    case Op::exile:
      ask_again(task);
      table_.exile(move.card, move.zone);
      break;
    case Op::retrieve:
      remove_topmost(state_.active().discard, move.card);
      table_.put(state_.turn, move.card, Landing::hand);
      table_.report({.type = EventType::moved,
                     .seat = state_.turn,
                     .card = move.card,
                     .other = task.source,
                     .from = Zone::discard,
                     .to = Zone::hand});
      break;
    case Op::purchase: purchase(move, 0, effect.landing); break;
    case Op::salvage: purchase(move, state_.type(move.card).cost, effect.landing); break;
    case Op::borrow:
      borrow(table_.take_from_row(move.index), Zone::row);
      table_.refill_row();
      break;
    case Op::move_purchase: move_purchase(task, effect.landing); break;
    case Op::discard_row: table_.discard_from_row(move.index); break;
    case Op::exchange_discard:
      push({Step::exchange_row, task.timing, task.source, task.slot, move.card, 0, 1});
      break;
    case Op::exchange_top: table_.exchange_with_galaxy_top(move.index); break;
    case Op::sift: table_.discard_from_galaxy_top(move.card, 2); break;
    case Op::damage:
      if (move.is_word()) {
        table_.damage_base(effect.amount);
      } else {
        table_.damage_ship(move.index, effect.amount);
      }
      break;
    case Op::destroy_ship:
      move.zone == Zone::row ? table_.discard_from_row(move.index)
                             : table_.destroy_ship(move.index);
      break;
    case Op::opponent_discards:
    case Op::opponent_discards_random: ask_again(task); [[fallthrough]];
    case Op::opponent_picks:
      table_.discard(other, move.card);
      begin(state_.active().base, Timing::on_opponent_discard);
      break;
    case Op::hand_to_deck:
      table_.take_from_hand(other, move.card);
      table_.put(other, move.card, Landing::deck);
      table_.report({.type = EventType::moved,
                     .seat = other,
                     .card = move.card,
                     .other = task.source,
                     .from = Zone::hand,
                     .to = Zone::deck,
                     .audience = Audience::players});
      break;
    default: break;
  }
}

void Referee::decline(const Task& task) {
  if (task.step != Step::ask) return;
  const Effect& effect = state_.cards().effects[task.effect];
  if (effect.op == Op::opponent_picks) push_effects(task, effect.nested);
}

void Referee::scout(const Task& task, const Effect& effect) {
  if (state_.galaxy_deck.empty()) return;
  const Card card = table_.show_galaxy_top();
  if (card == kUnknown) return;
  const Faction faction = state_.type(card).faction;
  if (faction == faction_of(state_.turn)) push_effects(task, effect.nested);
  if (faction == faction_of(opponent(state_.turn))) table_.discard_from_galaxy_top(card, 1);
}

void Referee::purge_row(const Effect& effect) {
  const auto fits = [&](Card card) {
    return state_.cards().fits(card, effect.filter, state_.turn);
  };
  const auto found = state_.row;
  table_.damage_base(effect.amount * static_cast<int>(std::ranges::count_if(found, fits)));
  if (state_.winner) return;
  int slot = 0;
  for (const Card card : found) {
    const int size = state_.row.size();
    if (fits(card)) table_.discard_from_row(slot);
    if (state_.row.size() >= size) ++slot;  // Else the slot closed up.
  }
}

void Referee::move_purchase(const Task& task, Landing landing) {
  Player& buyer = state_.active();
  TurnMemory& memory = state_.memory;
  const Zone from = zone_of(memory.last_landing);
  if (from == Zone::deck) --buyer.known_on_deck;
  const Card card = (from == Zone::deck ? buyer.deck : buyer.discard).pop_back();
  memory.last_landing = landing;
  if (landing == Landing::hand) {
    borrow(card, from);
    return;
  }
  table_.put(state_.turn, card, landing);
  table_.report({.type = EventType::moved,
                 .seat = state_.turn,
                 .card = card,
                 .other = task.source,
                 .from = from,
                 .to = zone_of(landing)});
}

void Referee::borrow(Card card, Zone from) {
  state_.memory.has_borrowed = true;
  table_.put(state_.turn, borrowed(card), Landing::hand);
  table_.report({.type = EventType::borrowed,
                 .seat = state_.turn,
                 .card = card,
                 .from = from,
                 .to = Zone::hand});
}

}  // namespace swdb
