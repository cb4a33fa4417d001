#pragma once

#include <cstdint>
#include <optional>

#include "base/names.h"

namespace swdb {

enum class BaseDeal : std::uint8_t { random, beginner, all, secret };
template <>
inline constexpr auto kNames<BaseDeal> = spellings("random", "beginner", "all", "secret");

enum class ShipAbilities : std::uint8_t { start, anytime };
template <>
inline constexpr auto kNames<ShipAbilities> = spellings("start", "anytime");

enum class PayOff : std::uint8_t { any, neutral, none };
template <>
inline constexpr auto kNames<PayOff> = spellings("any", "neutral", "none");

enum class Preset : std::uint8_t { house, official };
template <>
inline constexpr auto kNames<Preset> = spellings("house", "official");

inline constexpr int kMinWin = 2;
inline constexpr int kMaxWin = 5;

/// The seven options. As they start, they are the house rules.
struct Rules {
  BaseDeal bases = BaseDeal::random;
  std::uint8_t win = 3;
  ShipAbilities ship_abilities = ShipAbilities::start;
  PayOff pay_off = PayOff::any;
  bool split_damage = false;
  bool keep_hand = true;
  bool may_decline = false;

  bool operator==(const Rules&) const = default;

  bool hides_reserves() const { return bases == BaseDeal::random || bases == BaseDeal::secret; }
};

constexpr Rules rules_of(Preset preset) {
  if (preset == Preset::house) return {};
  return {.bases = BaseDeal::beginner,
          .win = 3,
          .ship_abilities = ShipAbilities::anytime,
          .pay_off = PayOff::none,
          .split_damage = true,
          .keep_hand = false};
}

/// The preset that differs from `rules` in the fewest options; house on a tie.
constexpr Preset nearest_preset(const Rules& rules) {
  const auto agreement = [&](const Rules& other) {
    return (rules.bases == other.bases) + (rules.ship_abilities == other.ship_abilities) +
           (rules.pay_off == other.pay_off) + (rules.split_damage == other.split_damage) +
           (rules.keep_hand == other.keep_hand);
  };
  return agreement(rules_of(Preset::official)) > agreement(rules_of(Preset::house))
             ? Preset::official
             : Preset::house;
}

}  // namespace swdb
