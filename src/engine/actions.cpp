#include <algorithm>
#include <utility>

#include "engine/options.h"
#include "engine/referee.h"

namespace swdb {

void Referee::play(Card card) {
  const CardType& type = state_.type(card);
  auto& play = state_.active().play;
  table_.take_from_hand(state_.turn, card);
  play.push_back(InPlay::fresh(card));
  table_.report(EventType::played, card);
  table_.gain_resources(type.resources, card);
  table_.gain_force(type.force, card);
  if (type.has(Timing::on_play)) begin(card, Timing::on_play, play.size() - 1);
  trigger_base(Timing::on_any_play, card, state_.memory.play_trigger_spent);
}

void Referee::trigger_base(Timing timing, Card card, bool& first_spent) {
  const Card base = state_.active().base;
  const Ability& ability = state_.type(base).ability(timing);
  if (ability.effects.empty() || !state_.cards().fits(card, ability.trigger, state_.turn)) return;
  if (ability.first_only && std::exchange(first_spent, true)) return;
  begin(base, timing);
}

void Referee::purchase(Move move, int price, Landing landing) {
  const Card card = move.card;
  TurnMemory& memory = state_.memory;
  switch (move.zone) {
    case Zone::row: table_.take_from_row(move.index); break;
    case Zone::pilots: --state_.pilots; break;
    default: remove_topmost(state_.galaxy_discard, card);
  }
  state_.resources = static_cast<std::int16_t>(state_.resources - price);
  if (std::exchange(memory.next_purchase_to_deck, false)) {
    landing = std::max(landing, Landing::deck);
  }
  landing = std::max(landing, state_.type(card).landing);
  table_.put(state_.turn, card, landing);
  table_.report({.type = EventType::purchased,
                 .seat = state_.turn,
                 .card = card,
                 .from = move.zone,
                 .to = zone_of(landing),
                 .amount = price});
  if (move.zone == Zone::row) table_.refill_row();

  memory.last_purchase = card;
  memory.last_landing = landing;
  begin(card, Timing::on_purchase);
  trigger_base(Timing::on_any_purchase, card, memory.purchase_trigger_spent);
}

void Referee::pay_off(int slot) {
  const Card card = table_.take_from_row(slot);
  const int price = state_.type(card).cost;
  state_.resources = static_cast<std::int16_t>(state_.resources - price);
  state_.galaxy_discard.push_back(card);
  table_.report(EventType::paid_off, card, price);
  table_.refill_row();
}

void Referee::use(Move move) {
  const Ability& ability = state_.type(move.card).ability(Timing::use);
  const Cost& cost = ability.cost;
  int slot = move.zone == Zone::play ? move.index : kNoSlot;
  table_.report(EventType::used, move.card);
  if (slot == kNoSlot) {
    state_.memory.base_used = true;
  } else if (cost.exile_self) {
    table_.exile(move.card, Zone::play, std::exchange(slot, kNoSlot));
  } else {
    state_.active().play[slot].used = true;
  }
  if (cost.resources > 0) {
    state_.resources = static_cast<std::int16_t>(state_.resources - cost.resources);
    table_.report({.type = EventType::spent_resources,
                   .seat = state_.turn,
                   .other = move.card,
                   .amount = cost.resources});
  }
  push_effects(
      {Step::effect, Timing::use, move.card, static_cast<std::uint8_t>(slot), Card::none, 0, 0},
      ability.effects);
  if (cost.exile > 0) push(Step::pay_exile, cost.exile, move.card);
  if (cost.discard > 0) push(Step::pay_discard, cost.discard, move.card);
}

void Referee::attack_base() {
  const int total = group_attack(state_);
  for (InPlay& entry : state_.active().play) {
    if (entry.status == Status::committed) entry.status = Status::spent;
  }
  table_.report(EventType::attacked_base, Card::none, total);
  assign_damage(total);
}

void Referee::assign_damage(int amount) {
  const auto& defenders = state_.passive().play;
  const auto ship = [&](const InPlay& entry) { return is_ship(state_, entry.card); };
  if (amount > 0 && std::ranges::count_if(defenders, ship) > 1 &&
      amount < fleet_hit_points(state_, opponent(state_.turn))) {
    push(Step::assign_damage, amount);
    return;
  }
  while (amount > 0) {
    const auto* const next = std::ranges::find_if(defenders, ship);
    if (next == defenders.end()) {
      table_.damage_base(amount);
      return;
    }
    amount = table_.damage_ship(static_cast<int>(next - defenders.begin()), amount);
  }
}

void Referee::attack_row(int slot) {
  const int total = group_attack(state_, true);
  bool texts_due = false;
  for (InPlay& entry : state_.active().play) {
    if (entry.status != Status::committed) continue;
    entry.status = Status::spent;
    entry.defeat_text_due = state_.type(entry.card).has(Timing::on_defeat);
    texts_due |= entry.defeat_text_due;
  }
  const Card target = table_.take_from_row(slot);
  state_.galaxy_discard.push_back(target);
  table_.report(EventType::defeated, target, total);
  table_.refill_row();

  if (texts_due) push(Step::defeat_texts);
  if (const CardType& type = state_.type(target); type.faction == Faction::neutral) {
    state_.memory.neutral_target_spent = true;
    table_.gain_resources(type.cost, target);
  } else {
    begin(target, Timing::reward);
  }
}

void Referee::next_defeat_text() {
  auto& play = state_.active().play;
  for (int slot = 0; slot < play.size(); ++slot) {
    if (!play[slot].defeat_text_due) continue;
    play[slot].defeat_text_due = false;
    push(Step::defeat_texts);
    begin(play[slot].card, Timing::on_defeat, slot);
    return;
  }
}

}  // namespace swdb
