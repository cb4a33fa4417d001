#pragma once

#include <algorithm>
#include <cstring>
#include <utility>

#include "bots/net/inputs.h"

// The gauges, and what writes a position's rows into their slots.

namespace swdb::net {

enum class Meter : std::uint8_t {
  seat_and_phase,
  rule_options,
  base_deal,
  bases_to_go,
  question,
  base_ready,
  next_purchase_to_deck,
  force_acting,
  force_waiting,
  resources,
  spending_power,
  ready_attack,
  hand_attack,
  owed_acting,
  owed_waiting,
  margin,
  winning_margin,
  danger,
  their_danger,
  hit_points,
  their_hit_points,
  fleet,
  their_fleet,
  road,
  their_road,
  turn_number,
  cards,
  their_cards,
  deck_size,
  their_deck_size,
  their_hand_size,
  attack_density,
  their_attack_density,
  resource_density,
  their_resource_density,
  next_attack,
  their_next_attack,
  borrowed_cost,
  // Files of version 1 have no rows for the rest: see outlook.h.
  cost_density,
  their_cost_density,
  next_resources,
  their_next_resources,
  next_cost,
  their_next_cost,
  next_force,
  their_next_force,
  next_margin,
  next_winning_margin,
  threat,
  fatal_threat,
  pace,
  their_pace,
  prize,
  their_prize,
  their_purchase,
  their_raid,
  dearest_purchase,
  spendable,
  count,
};
inline constexpr int kMeters = static_cast<int>(Meter::count);
inline constexpr int kMarginRange = 10;
inline constexpr int kPrizeCosts = 5;
inline constexpr int kPrizeGaps = 7;

constexpr Gauge gauge_of(Meter meter) {
  using enum Meter;
  switch (meter) {
    case seat_and_phase:
    case question: return {6, false};
    case rule_options: return {12, false};
    case base_deal: return {3, false};
    case bases_to_go: return {kMaxWin * kMaxWin, false};
    case base_ready:
    case next_purchase_to_deck: return {2, false};
    case force_acting:
    case force_waiting:
    case owed_acting:
    case owed_waiting:
    case their_hand_size: return {7, true};
    case prize:
    case their_prize: return {kPrizeCosts * kPrizeGaps, false};
    case their_purchase:
    case their_raid:
    case dearest_purchase:
    case borrowed_cost: return {9, true};
    case next_force:
    case their_next_force: return {13, true};
    case spendable: return {11, true};
    case resources:
    case spending_power:
    case hand_attack:
    case fleet:
    case their_fleet: return {17, true};
    case next_margin:
    case next_winning_margin:
    case threat:
    case fatal_threat:
    case margin:
    case winning_margin: return {2 * kMarginRange + 1, true};
    case hit_points:
    case their_hit_points:
    case deck_size:
    case their_deck_size: return {21, true};
    case ready_attack:
    case danger:
    case their_danger:
    case resource_density:
    case their_resource_density:
    case next_resources:
    case their_next_resources:
    case next_cost:
    case their_next_cost:
    case pace:
    case their_pace:
    case next_attack:
    case their_next_attack: return {25, true};
    default: return {33, true};
  }
}

inline constexpr auto kGauges = [] {
  std::array<Gauge, kMeters> all{};
  for (int meter = 0; meter < kMeters; ++meter) all[meter] = gauge_of(static_cast<Meter>(meter));
  return all;
}();

constexpr int first_row_of(Meter meter) {
  int row = 1;
  for (int before = 0; before < static_cast<int>(meter); ++before) row += kGauges[before].values;
  return row;
}
static_assert(first_row_of(Meter::count) <= kFirstCardRow);

/// Sums of the figures of at most 127 cards, packed so that one addition sums them all.
struct Sums {
  std::uint64_t packed = 0;

  static constexpr Sums of(const CardType& type, bool borrowed) {
    const std::uint64_t force = std::min<int>(type.force, 2 * kForceEnd);
    return {1 | std::uint64_t{type.attack} << 7 | std::uint64_t{type.resources} << 20 |
            std::uint64_t{type.cost} << 33 | force << 46 |
            (borrowed ? std::uint64_t{type.cost} << 56 : 0)};
  }
  int field(int first, int bits) const {
    return static_cast<int>(packed >> first & ((1U << bits) - 1));
  }
  int cards() const { return field(0, 7); }
  int attack() const { return field(7, 13); }
  int resources() const { return field(20, 13); }
  int cost() const { return field(33, 13); }
  int force() const { return field(46, 10); }
  int borrowed_cost() const { return field(56, 8); }
  /// What `count` average cards hold of `total`.
  int in(int count, int total) const {
    return static_cast<int>(static_cast<float>(count * total) /
                            static_cast<float>(std::max(1, cards())));
  }

  Sums operator+(Sums other) const { return {packed + other.packed}; }
  Sums operator-(Sums part) const { return {packed - part.packed}; }
};

/// Fills the slots of one position.
class Writer {
 public:
  Writer(const std::array<std::uint64_t, 256>& figures, Description& description)
      : figures_(figures),
        rows_(description.inputs.rows.data()),
        next_(rows_),
        next_pile_(description.piles.data()) {
    stretch<kMeters>();
  }

  template <Meter Which>
  void set(int value) {
    constexpr int kFirst = first_row_of(Which);
    rows_[static_cast<int>(Which)] =
        static_cast<std::uint16_t>(kFirst + std::clamp(value, 0, gauge_of(Which).values - 1));
  }

  /// The next slots, emptied.
  template <int Room>
  std::uint16_t* stretch() {
    std::uint16_t* const slots = std::exchange(next_, next_ + Room);
    assert(next_ <= rows_ + kSlots);
    std::memset(slots, 0, Room * sizeof *slots);
    return slots;
  }

  /// Lists cards in a stretch of their own. Any past its room, as in no usual game, are left out.
  template <int Room>
  Sums list(const Card* first, int count, Place place) {
    static_assert(Room <= Description::kLongestPile);
    count = std::min(count, Room);
    Description::Pile& pile = *next_pile_++;
    if (pile.count == count && pile.place == place &&
        (count == 0 || std::memcmp(pile.cards.data(), first, count) == 0)) {
      next_ += Room;
      return {pile.sums};
    }
    std::uint16_t* const slots = stretch<Room>();
    Sums sums;
    for (int index = 0; index < count; ++index) {
      pile.cards[index] = first[index];
      slots[index] = static_cast<std::uint16_t>(row_of(first[index], place));
      sums = sums + of(first[index]);
    }
    pile.sums = sums.packed;
    pile.count = static_cast<std::uint8_t>(count);
    pile.place = place;
    return sums;
  }
  template <int Room, class Cards>
  Sums list(const Cards& cards, Place place) {
    return list<Room>(cards.data(), cards.size(), place);
  }

  /// One card, or none.
  void single(Card card, Place place) {
    *next_++ = static_cast<std::uint16_t>(card == Card::none ? 0 : row_of(card, place));
  }

  Sums of(Card card) const { return {figures_[static_cast<int>(card)]}; }

 private:
  const std::array<std::uint64_t, 256>& figures_;
  std::uint16_t* rows_;
  std::uint16_t* next_;
  Description::Pile* next_pile_;
};

}  // namespace swdb::net
