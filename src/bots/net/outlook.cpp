#include "bots/net/outlook.h"

namespace swdb::net {
namespace {

constexpr int kCheapestPrize = 4;

int in_halves(float value) { return static_cast<int>(4 * value + 1) / 2; }
int in_wholes(float value) { return static_cast<int>(2 * value + 1) / 2; }

/// What the row has for a player's next turn, each as the cost of the dearest such card.
struct Pickings {
  int prize = 0;
  int purchase = 0;  ///< That they can expect to afford.
  int raid = 0;      ///< That they can expect to defeat.
  int resources;

  Pickings(const State& state, const Side& side)
      : resources(in_wholes(side.next.resources) + (state.force_of(side.seat) == kForceEnd)) {
    const int attack = in_wholes(side.next.attack);
    const Faction enemy = faction_of(opponent(side.seat));
    for (const Card card : state.row) {
      const CardType& type = state.type(card);
      // Products, since no processor could foresee these conditions.
      const int cost = type.cost * (type.faction != enemy);
      prize = std::max(prize, cost);
      purchase = std::max(purchase, cost * (cost <= resources));
      raid = std::max(raid, (type.cost - cost) * (type.target > 0) * (type.target <= attack));
    }
  }

  /// How dear the prize is, and how near they are to affording it.
  int prize_value() const {
    return std::min(prize - kCheapestPrize, kPrizeCosts - 1) * kPrizeGaps +
           std::clamp(resources - prize + kPrizeGaps / 2, 0, kPrizeGaps - 1);
  }
};

/// In halves, at the attack of an average hand and with a little to come from purchases.
int turns_to_beat(const Side& attacker, const Side& defender) {
  constexpr int kGrowth = 2;
  const Sums units = attacker.all - attacker.ships;
  const int twice_attack =
      units.in(2 * kHandSize, units.attack()) + 2 * (attacker.ships.attack() + kGrowth);
  return static_cast<int>(static_cast<float>(4 * (defender.road() + defender.fleet)) /
                          static_cast<float>(twice_attack));
}

int surplus_against(const Side& attacker, const Side& defender) {
  return in_wholes(attacker.next.attack) - defender.base - defender.fleet + kMarginRange;
}

}  // namespace

void describe_outlook(Writer& writer, const State& state, const Side& own, const Side& other) {
  using enum Meter;
  writer.set<cost_density>(own.all.in(2 * kHandSize, own.all.cost()));
  writer.set<their_cost_density>(other.all.in(2 * kHandSize, other.all.cost()));
  writer.set<next_resources>(in_halves(own.next.resources));
  writer.set<their_next_resources>(in_halves(other.next.resources));
  writer.set<next_cost>(in_wholes(own.next.cost));
  writer.set<their_next_cost>(in_wholes(other.next.cost));
  writer.set<pace>(turns_to_beat(own, other));
  writer.set<their_pace>(turns_to_beat(other, own));

  // The opponent moves the marker first. Both count half spaces from the mover's far end.
  constexpr int kTrack = 4 * kForceEnd;
  const int theirs =
      std::min(2 * (state.force_of(other.seat) + kForceEnd) + in_halves(other.next.force), kTrack);
  writer.set<their_next_force>(theirs);
  writer.set<next_force>(kTrack - theirs + in_halves(own.next.force));

  if (other.base > 0) {
    const int surplus = surplus_against(own, other);
    other.lives == 1 ? writer.set<next_winning_margin>(surplus) : writer.set<next_margin>(surplus);
  }
  if (own.base > 0) {
    const int surplus = surplus_against(other, own);
    own.lives == 1 ? writer.set<fatal_threat>(surplus) : writer.set<threat>(surplus);
  }

  const Pickings ours(state, own);
  const Pickings their(state, other);
  if (ours.prize >= kCheapestPrize) writer.set<prize>(ours.prize_value());
  if (their.prize >= kCheapestPrize) writer.set<their_prize>(their.prize_value());
  writer.set<their_purchase>(their.purchase);
  writer.set<their_raid>(their.raid);
}

}  // namespace swdb::net
