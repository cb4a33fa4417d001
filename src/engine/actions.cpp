#include <algorithm>
#include <bit>
#include <utility>

#include "engine/referee.h"
#include "engine/scene.h"

namespace swdb {
namespace {

/// Whether the card that has just been played, purchased or defeated, if any, is one for `ability`.
bool sets_off(const State& state, const Ability& ability, Card subject) {
  return subject == Card::none || state.cards().fits(subject, ability.trigger, state.turn);
}

Task watching_text(Timing timing, Card source, int slot, Card subject) {
  Task task = Task::of(Step::text, timing, source, slot);
  if (timing != Timing::on_any_play) task.subject = subject;
  return task;
}

}  // namespace

void Referee::play(Card card) {
  const CardType& type = state_.type(card);
  auto& play = state_.active().play;
  table_.take_from_hand(state_.turn, card);
  play.push_back(InPlay{});
  play.back().card = card;  // In place: copying what was just written in parts would stall.
  table_.report(EventType::played, card);
  table_.gain_resources(type.resources, card);
  if (type.force > 0) table_.gain_force(state_.turn, type.force, card);
  if (const int found = find_waiting(state_, Op::row_attack, card); found >= 0) [[unlikely]] {
    play.back().row_bonus = state_.cards().effects[state_.memory.waiting.take(found).effect].amount;
  }
  begin(card, Timing::on_play, play.size() - 1);
  announce(Timing::on_any_play, card, play.size() - 1);
}

void Referee::announce(Timing timing, Card subject, int except) {
  if (state_.cards().features.in_play.has(timing) && !state_.active().play.empty()) {
    Task watchers = Task::of(Step::watchers, timing, Card::none, except);
    watchers.subject = subject;
    table_.push(watchers);
  }
  const Card base = state_.active().base;
  if (!state_.type(base).has(timing)) return;
  const Ability& ability = state_.type(base).ability(timing);
  if (!sets_off(state_, ability, subject)) return;
  TurnMemory& memory = state_.memory;
  bool& spent =
      timing == Timing::on_any_play ? memory.play_trigger_spent : memory.purchase_trigger_spent;
  if (ability.first_only && std::exchange(spent, true)) return;
  begin(watching_text(timing, base, kNoSlot, subject));
}

void Referee::next_watcher(Task task) {
  auto& play = state_.active().play;
  const Once once = task.timing == Timing::on_any_play ? Once::play : Once::purchase;
  for (int slot = task.amount; slot < play.size(); ++slot) {
    const CardType& type = state_.type(play[slot].card);
    if (slot == task.slot || !type.has(task.timing)) continue;
    const Ability& ability = type.ability(task.timing);
    if (!sets_off(state_, ability, task.subject)) continue;
    if (ability.first_only && play[slot].spend(once)) continue;
    task.amount = static_cast<std::uint16_t>(slot + 1);
    table_.push(task);
    return begin(watching_text(task.timing, play[slot].card, slot, task.subject));
  }
}

/// Uses up each "next" and "first" that a purchase fits, and returns the best landing among them.
Landing Referee::use_up_offers(Card card) {
  const CardSet& cards = state_.cards();
  TurnMemory& memory = state_.memory;
  Landing landing =
      std::exchange(memory.next_purchase_to_deck, false) ? Landing::deck : Landing::discard;
  for (int index = memory.waiting.size() - 1; index >= 0; --index) {
    const Effect& effect = cards.effects[memory.waiting[index].effect];
    if (effect.op != Op::next_purchase || !cards.fits(card, effect.filter, state_.turn)) continue;
    landing = std::max(landing, effect.landing);
    memory.waiting.take(index);
  }
  if (!cards.features.bargains) return landing;
  const auto is_first = [&](Card giver) {
    const Discount& discount = cards[giver].discount;
    return discount.first_only && cards.fits(card, discount.filter, state_.turn);
  };
  memory.discount_spent |= is_first(state_.active().base);
  for (InPlay& entry : state_.active().play) {
    if (is_first(entry.card)) entry.spend(Once::discount);
  }
  return landing;
}

void Referee::purchase(Spot spot, int price, Landing landing) {
  const Card card = table_.take(state_.turn, spot);
  state_.resources = static_cast<std::int16_t>(state_.resources - price);
  landing = std::max(std::max(landing, use_up_offers(card)), state_.type(card).landing);
  table_.put(state_.turn, card, landing);
  table_.report({.type = EventType::purchased,
                 .seat = state_.turn,
                 .card = card,
                 .from = spot.zone,
                 .to = zone_of(landing),
                 .amount = price});
  state_.memory.last_purchase = card;
  state_.memory.last_landing = landing;
  begin(card, Timing::on_purchase);
  announce(Timing::on_any_purchase, card);
  if (spot.zone == Zone::row) refill();
}

void Referee::pay_off(int slot) {
  const Card card = table_.take_from_row(slot);
  const int price = state_.type(card).cost;
  state_.resources = static_cast<std::int16_t>(state_.resources - price);
  state_.galaxy_discard.push_back(card);
  table_.report(EventType::paid_off, card, price);
  refill();
}

void Referee::use(Move move) {
  const Ability& ability = state_.type(move.card).ability(Timing::use);
  const Cost& cost = ability.cost;
  const int slot = move.zone == Zone::play ? move.index : kNoSlot;
  table_.report(EventType::used, move.card);
  if (slot == kNoSlot) {
    state_.memory.base_used = true;
  } else {
    state_.active().play[slot].used = true;
  }
  const Task task = Task::of(Step::effect, Timing::use, move.card, slot);
  push_effects(task, ability.effects);
  if (!cost.move.empty()) push_effects(task, cost.move);
  if (cost.exile > 0) push(Step::pay_exile, cost.exile, move.card);
  if (cost.discard > 0) push(Step::pay_discard, cost.discard, move.card);
  if (cost.exile_self) table_.exile(state_.turn, {move.card, Zone::play, slot});
  table_.spend_resources(cost.resources, move.card);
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

void Referee::discard(Seat seat, Card card) {
  if (seat != state_.turn) announce(Timing::on_opponent_discard);
  table_.discard(seat, card);
}

void Referee::discard_from_row(int slot) {
  table_.transfer(state_.turn, {state_.row[slot], Zone::row, slot}, Zone::galaxy_discard,
                  Card::none);
  refill();
}

void Referee::refill() {
  if (state_.memory.waiting.empty() || !refill_by_text()) table_.refill_row();
}

bool Referee::refill_by_text() {
  const int found = find_waiting(state_, Op::next_refill);
  if (found < 0) return false;
  const Effect& effect = state_.cards().effects[state_.memory.waiting.take(found).effect];
  Task task = Task::of(Step::start, effect.timing, effect.card);
  task.effect = effect.nested.first;
  const int slot = table_.close_slot();
  if (!would_act({state_, task})) {
    state_.row.insert(slot, Card::none);
    return false;
  }
  push(Step::refill, slot);
  table_.push(task);
  return true;
}

void Referee::refill_slot(int slot) {
  if (state_.row.full()) return;
  state_.row.insert(std::min(slot, state_.row.size()), Card::none);
  refill();
}

int Referee::cancel_refill() {
  for (int index = state_.pending.size() - 1; index >= 0; --index) {
    if (state_.pending[index].step == Step::refill) return state_.pending.take(index).amount;
  }
  return kRowSize;
}

void Referee::clear_slots(unsigned slots) {
  const int size = state_.row.size();
  const int slot = std::countr_zero(slots);
  if (slot >= size) return;
  const unsigned rest = slots & (slots - 1);
  const int place = state_.pending.size();
  push(Step::clear_slots, static_cast<int>(rest));
  discard_from_row(slot);
  // With nothing to refill it and no question about that, the slot has closed up.
  if (state_.row.size() < size && state_.pending.size() == place + 1) {
    state_.pending.back().amount = static_cast<std::uint16_t>(rest >> 1);
  }
}

}  // namespace swdb
