#include <algorithm>
#include <utility>

#include "engine/table.h"

namespace swdb {

void Table::record(const Event& event) { events_->push_back(event); }

void Table::gain_resources(int amount, Card source) {
  state_.resources = static_cast<std::int16_t>(std::min(state_.resources + amount, kMaxResources));
  if (events_ == nullptr || amount == 0) return;
  report({.type = EventType::gained_resources,
          .seat = state_.turn,
          .other = source,
          .amount = amount});
}

void Table::gain_force(int amount, Card source) {
  const int spaces = std::min(amount, kForceEnd - state_.force_of(state_.turn));
  if (spaces == 0) return;
  state_.force =
      static_cast<std::int8_t>(state_.force + (state_.turn == Seat::rebel ? spaces : -spaces));
  report({.type = EventType::gained_force, .seat = state_.turn, .other = source, .amount = spaces});
}

void Table::gain_attack(int slot, int amount) {
  if (slot >= state_.active().play.size()) return;
  InPlay& entry = state_.active().play[slot];
  entry.bonus = static_cast<std::uint8_t>(std::min(entry.bonus + amount, UINT8_MAX));
  report({.type = EventType::gained_attack,
          .seat = state_.turn,
          .card = entry.card,
          .other = entry.card,
          .amount = amount});
}

void Table::repair(int amount, Card source) {
  Player& player = state_.active();
  const int repaired = std::min<int>(amount, player.damage);
  if (repaired == 0) return;
  player.damage -= repaired;
  report({.type = EventType::repaired,
          .seat = state_.turn,
          .card = player.base,
          .other = source,
          .amount = repaired});
}

void Table::damage_base(int amount) {
  const Seat seat = opponent(state_.turn);
  Player& defender = state_.players[seat];
  if (defender.base == Card::none) return;
  const CardType& base = state_.type(defender.base);

  const int cancelled = std::min(amount, base.shield - state_.memory.shielded);
  if (cancelled > 0) {
    state_.memory.shielded += cancelled;
    amount -= cancelled;
    report({.type = EventType::damage_cancelled,
            .seat = seat,
            .card = defender.base,
            .amount = cancelled});
  }
  if (amount == 0) return;
  const int taken = std::min(amount, base.hit_points - defender.damage);
  report({.type = EventType::base_damaged, .seat = seat, .card = defender.base, .amount = taken});
  defender.damage += taken;
  if (defender.damage < base.hit_points) return;

  report({.type = EventType::base_lost, .seat = seat, .card = defender.base});
  defender.lost.push_back(std::exchange(defender.base, Card::none));
  defender.damage = 0;
  if (defender.lost.size() >= state_.rules.win) {
    state_.winner = state_.turn;
    report(EventType::won, Card::none);
  }
}

int Table::damage_ship(int slot, int amount) {
  InPlay& ship = state_.passive().play[slot];
  const int left = state_.type(ship.card).hit_points - ship.damage;
  const int taken = std::min(amount, left);
  report({.type = EventType::ship_damaged,
          .seat = opponent(state_.turn),
          .card = ship.card,
          .amount = taken});
  ship.damage += taken;
  if (taken == left) destroy_ship(slot);
  return amount - taken;
}

void Table::destroy_ship(int slot) {
  Player& owner = state_.passive();
  const Card ship = owner.play.take(slot).card;
  owner.discard.push_back(ship);
  report({.type = EventType::ship_destroyed, .seat = opponent(state_.turn), .card = ship});
}

}  // namespace swdb
