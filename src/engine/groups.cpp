#include <algorithm>
#include <limits>

#include "engine/offers.h"

namespace swdb {

Group ready_attackers(const State& state, bool against_row) {
  const auto& play = state.active().play;
  Group group;
  for (int slot = 0; slot < play.size(); ++slot) {
    if (play[slot].status == Status::ready && !(against_row && is_ship(state, play[slot].card)) &&
        (state.type(play[slot].card).attack > 0 || attack_of(state, state.turn, slot) > 0)) {
      group.push_back(static_cast<std::uint8_t>(slot));
    }
  }
  return group;
}

namespace {

/// The ready unit with the most attack among those that would open `target` to their group.
std::optional<int> best_opener(const State& state, Card target, const Group& ready) {
  std::optional<int> best;
  for (const int slot : ready) {
    if (!opens(state.type(state.active().play[slot].card), state.type(target))) continue;
    if (!best ||
        attack_of(state, state.turn, slot, true) > attack_of(state, state.turn, *best, true)) {
      best = slot;
    }
  }
  return best;
}

}  // namespace

std::optional<Group> cheapest_group(const State& state, Card target) {
  const auto& play = state.active().play;
  const int value = target_value(state, target);
  const bool ship_committed = std::ranges::any_of(play, [&](const InPlay& entry) {
    return entry.status == Status::committed && is_ship(state, entry.card);
  });
  if (value == 0 || ship_committed) return std::nullopt;
  Group ready = ready_attackers(state, true);
  int attack_in_group = group_attack(state, true);
  std::uint64_t required = 0;
  if (needs_opener(state, target) && !group_opens(state, target)) {
    const std::optional<int> opener = best_opener(state, target, ready);
    if (!opener) return std::nullopt;
    required = std::uint64_t{1} << ready.take(ready.find(static_cast<std::uint8_t>(*opener)));
    attack_in_group += attack_of(state, state.turn, *opener, true);
  }
  const int missing = std::max(0, value - attack_in_group);

  // A knapsack over the attack reached, which stops counting at what is missing. A unit costs the
  // attack that the base is spared; at equal attack, fewer units and those with a text are better.
  struct Way {
    int cost;
    std::uint64_t slots;
  };
  constexpr int kOutOfReach = std::numeric_limits<int>::max();
  std::array<Way, kMaxFigure + 1> ways;
  std::fill_n(ways.begin(), missing + 1, Way{kOutOfReach, 0});
  ways[0] = {0, required};
  for (const int slot : ready) {
    const int attack = attack_of(state, state.turn, slot, true);
    const int cost = 64 * attack_of(state, state.turn, slot) +
                     (state.type(play[slot].card).has(Timing::on_defeat) ? -16 : 1);
    for (int reached = missing - 1; reached >= 0; --reached) {
      const Way from = ways[reached];
      Way& to = ways[std::min(missing, reached + attack)];
      if (from.cost != kOutOfReach && from.cost + cost < to.cost) {
        to = {from.cost + cost, from.slots | std::uint64_t{1} << slot};
      }
    }
  }
  if (ways[missing].cost == kOutOfReach) return std::nullopt;
  Group group;
  for (int slot = 0; slot < play.size(); ++slot) {
    if ((ways[missing].slots >> slot & 1) != 0) group.push_back(static_cast<std::uint8_t>(slot));
  }
  return group;
}

}  // namespace swdb
