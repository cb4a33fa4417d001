#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/queries.h"
#include "engine/table.h"

namespace swdb {

void Table::record(const Event& event) { events_->push_back(event); }

void Table::set_off(Timing timing, Seat seat, Card card) {
  if (!state_.type(card).has(timing)) return;
  Task task = Task::of(Step::text, timing, card);
  task.off_turn = seat != state_.turn;
  push(task);
}

void Table::spend_resources(int amount, Card source) {
  if (amount == 0) return;
  state_.resources = static_cast<std::int16_t>(state_.resources - amount);
  report(
      {.type = EventType::spent_resources, .seat = state_.turn, .other = source, .amount = amount});
}

void Table::keep_resources(Seat seat, int amount, Card source) {
  if (amount == 0) return;
  std::int16_t& kept = state_.players[seat].kept;
  kept = static_cast<std::int16_t>(std::min(kept + amount, kMaxResources));
  report({.type = EventType::kept_resources, .seat = seat, .other = source, .amount = amount});
}

void Table::regain_resources() {
  state_.resources = std::exchange(state_.active().kept, 0);
  report(EventType::regained_resources, Card::none, state_.resources);
}

void Table::gain_force(Seat seat, int amount, Card source) {
  const int spaces = std::min(amount, kForceEnd - state_.force_of(seat));
  if (spaces == 0) return;
  state_.force = static_cast<std::int8_t>(state_.force + (seat == Seat::second ? spaces : -spaces));
  report({.type = EventType::gained_force, .seat = seat, .other = source, .amount = spaces});
}

void Table::balance(Seat seat, int spaces, Card source) {
  const int step = std::clamp<int>(state_.force, -spaces, spaces);
  if (step == 0) return;
  state_.force = static_cast<std::int8_t>(state_.force - step);
  report({.type = EventType::balanced, .seat = seat, .other = source, .amount = std::abs(step)});
}

void Table::gain_attack(int slot, int amount) {
  if (slot >= state_.active().play.size() || amount == 0) return;
  InPlay& entry = state_.active().play[slot];
  entry.bonus = static_cast<std::uint8_t>(std::min(entry.bonus + amount, UINT8_MAX));
  report({.type = EventType::gained_attack,
          .seat = state_.turn,
          .card = entry.card,
          .other = entry.card,
          .amount = amount});
}

void Table::repair(Seat seat, int amount, Card source) {
  Player& player = state_.players[seat];
  const int repaired = std::min<int>(amount, player.damage);
  if (repaired == 0) return;
  player.damage -= repaired;
  report({.type = EventType::repaired,
          .seat = seat,
          .card = player.base,
          .other = source,
          .amount = repaired});
}

void Table::damage_base(Seat owner, int amount) {
  Player& defender = state_.players[owner];
  if (defender.base == Card::none) return;
  const CardType& base = state_.type(defender.base);

  std::uint8_t& shielded =
      owner == state_.turn ? state_.memory.own_shielded : state_.memory.shielded;
  const int cancelled = std::min(amount, base.shield - shielded);
  if (cancelled > 0) {
    shielded += cancelled;
    amount -= cancelled;
    report({.type = EventType::damage_cancelled,
            .seat = owner,
            .card = defender.base,
            .amount = cancelled});
  }
  if (amount == 0) return;
  const int taken = std::min(amount, base.hit_points - defender.damage);
  report({.type = EventType::base_damaged, .seat = owner, .card = defender.base, .amount = taken});
  defender.damage += taken;
  if (defender.damage == base.hit_points) lose_base(owner);
}

void Table::lose_base(Seat owner) {
  Player& player = state_.players[owner];
  const Card base = std::exchange(player.base, Card::none);
  report({.type = EventType::base_lost, .seat = owner, .card = base});
  player.lost.push_back(base);
  player.damage = 0;
  // Ships that only the base's hit points kept going go with it.
  for (int slot = player.play.size() - 1; slot >= 0; --slot) {
    const InPlay& entry = player.play[slot];
    if (entry.damage > 0 && entry.damage >= state_.type(entry.card).hit_points) {
      destroy_ship(owner, slot);
    }
  }
  set_off(Timing::on_lost, owner, base);
  if (player.lost.size() >= state_.rules.win) {
    state_.winner = opponent(owner);
    report({.type = EventType::won, .seat = opponent(owner)});
  }
}

int Table::damage_ship(int slot, int amount) {
  const Seat owner = opponent(state_.turn);
  InPlay& ship = state_.players[owner].play[slot];
  const int left = ship_hit_points(state_, owner, ship.card) - ship.damage;
  const int taken = std::min(amount, left);
  report({.type = EventType::ship_damaged, .seat = owner, .card = ship.card, .amount = taken});
  ship.damage += taken;
  if (taken == left) destroy_ship(owner, slot);
  return amount - taken;
}

void Table::destroy_ship(Seat owner, int slot) {
  const Card ship = take_from_play(owner, slot);
  state_.players[owner].discard.push_back(ship);
  report({.type = EventType::ship_destroyed, .seat = owner, .card = ship});
  set_off(Timing::on_destroyed, owner, ship);
}

}  // namespace swdb
