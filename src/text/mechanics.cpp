#include "text/mechanics.h"

#include <algorithm>

namespace swdb {
namespace {

bool brings(const Effect& effect, Mechanic mechanic) {
  using enum Mechanic;
  const Op op = effect.op;
  switch (mechanic) {
    case exile_pile: return effect.from.has(Zone::exile);
    case row_exile: return effect.from.has(Zone::row) && effect.to == Zone::exile;
    case showing: return op == Op::show;
    case waiting: return op == Op::next_purchase || op == Op::next_refill;
    case discounts: return op == Op::next_purchase && effect.amount > 0;
    case ship_targets: return op == Op::mark_prize;
    case balance: return op == Op::balance || op == Op::towards_balance;
    case holding: return op == Op::hold;
    default: return false;
  }
}

bool brings(const CardType& type, Mechanic mechanic) {
  using enum Mechanic;
  switch (mechanic) {
    case discounts: return type.discount.amount > 0;
    case neutral_targets: return type.targets_neutrals && type.kind == Kind::unit;
    case ship_targets: return type.targets_ships;
    case kept_resources: return type.keeps_resources;
    case sturdier_ships: return type.ship_hit_points > 0;
    default: return false;
  }
}

}  // namespace

bool uses(const CardSet& cards, Mechanic mechanic) {
  const auto brings_it = [&](const auto& part) { return brings(part, mechanic); };
  return std::ranges::any_of(cards.effects, brings_it) ||
         std::ranges::any_of(cards.types, brings_it);
}

}  // namespace swdb
