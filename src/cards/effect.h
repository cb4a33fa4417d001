#pragma once

#include <cstdint>
#include <optional>

#include "cards/types.h"

// The parts that abilities are made of. "Own" and "enemy" are seen from the player who carries an
// effect out. "It" is the card that the effect before a `then` has shown, picked or moved.

namespace swdb {

/// Says which cards an effect, condition or bonus is about. As it starts, it lets any card through.
struct Filter {
  bool own = true;  ///< Of the player's faction.
  bool enemy = true;
  bool neutral = true;
  bool units = true;
  bool ships = true;
  bool unique = false;       ///< Only unique cards.
  Card card = Card::none;    ///< Only this card.
  std::uint32_t traits = 0;  ///< Only cards with one of these: bits into CardSet::traits.
  PerSeat<bool> factions{};  ///< These factions' cards too, whoever the player is.
  bool starters = true;
  std::uint8_t least_cost = 0;
  std::uint8_t most_cost = kMaxFigure;
  std::uint16_t verdicts = 0;  ///< Into CardSet::verdicts, where it is worked out for every card.

  bool operator==(const Filter&) const = default;
};

struct Condition {
  enum class Test : std::uint8_t {
    always,
    force,            ///< The Force is with the player.
    in_play,          ///< The player has `least` cards of `filter` in play.
    another_in_play,  ///< The same, this card aside.
    enemy_in_play,    ///< The opponent has.
    base,             ///< The player's base is `filter.card`.
    in_row,           ///< The row has `least` cards of `filter`.
    more_in_row,      ///< The row has more cards of `filter` than of `than`.
    it,               ///< "It" fits `filter`.
    balance,          ///< The Force marker is on the middle space.
    exiled,           ///< The player has exiled a card this turn.
    began_with_ship,  ///< The player had a ship in play as this turn began.
  };
  Test test = Test::always;
  Filter filter{};
  Filter than{};
  std::uint8_t least = 1;
  bool negated = false;

  bool operator==(const Condition&) const = default;
};
template <>
inline constexpr auto kNames<Condition::Test> =
    spellings("always", "force", "in_play", "another_in_play", "enemy_in_play", "base", "in_row",
              "more_in_row", "it", "balance", "exiled", "began_with_ship");

/// What an amount is multiplied by: "for each".
struct Count {
  enum class Of : std::uint8_t {
    nothing,
    lost_base,  ///< The bases that the player has lost.
    cost,       ///< The printed cost of "it".
    distance,   ///< The spaces between the Force marker and the middle.
    in_play,    ///< From here on, cards of `filter`.
    other_in_play,
    in_row,
    in_play_or_row,
    in_discard,
    in_exile,
  };
  Of of = Of::nothing;
  std::uint8_t most = UINT8_MAX;  ///< A cap on the product.
  Filter filter{};

  bool operator==(const Count&) const = default;
};
template <>
inline constexpr auto kNames<Count::Of> =
    spellings("nothing", "lost_base", "cost", "distance", "in_play", "other_in_play", "in_row",
              "in_play_or_row", "in_discard", "in_exile");

/// A run of CardSet::effects.
struct EffectList {
  std::uint16_t first = 0;
  std::uint8_t count = 0;

  bool empty() const { return count == 0; }
};

/// Where a purchase lands. A later value wins over an earlier one.
enum class Landing : std::uint8_t { discard, deck, hand };
template <>
inline constexpr auto kNames<Landing> = spellings("discard", "deck", "hand");

constexpr Zone zone_of(Landing landing) {
  return std::array{Zone::discard, Zone::deck, Zone::hand}[static_cast<int>(landing)];
}

enum class Timing : std::uint8_t {
  use,
  on_play,
  on_purchase,
  on_defeat,
  reward,
  on_reveal,
  turn_start,
  on_any_play,
  on_any_purchase,
  on_opponent_discard,
  on_any_defeat,
  after_attack,
  on_discarded,
  on_exiled,
  on_destroyed,
  on_lost,
};
template <>
inline constexpr auto kNames<Timing> =
    spellings("use", "on_play", "on_purchase", "on_defeat", "reward", "on_reveal", "turn_start",
              "on_any_play", "on_any_purchase", "on_opponent_discard", "on_any_defeat",
              "after_attack", "on_discarded", "on_exiled", "on_destroyed", "on_lost");
inline constexpr int kTimings = kNames<Timing>.size();

/// These can come in either player's turn. The card's owner carries the text out.
inline constexpr Flags kAnyTurnTimings{Timing::on_discarded, Timing::on_exiled,
                                       Timing::on_destroyed, Timing::on_lost};

/// The kinds of effect, which effects.def lists.
enum class Op : std::uint8_t {
#define SWDB_EFFECT(name, ...) name,
#include "cards/effects.def"
#undef SWDB_EFFECT
};
template <>
inline constexpr auto kNames<Op> = std::to_array<std::string_view>({
#define SWDB_EFFECT(name, ...) #name,
#include "cards/effects.def"
#undef SWDB_EFFECT
});

/// Whether the player may decline an effect.
enum class Consent : std::uint8_t { by_the_rules, optional, compulsory };

/// One thing that happens. "Draw 1, or 2 with the Force" is a draw of 2 `when` the Force, whose
/// `otherwise` is a draw of 1. Which of the other fields count is up to the effect's Spelling.
struct Effect {
  Op op = Op::resources;
  std::uint8_t amount = 1;
  Consent consent = Consent::by_the_rules;
  Landing landing = Landing::discard;
  Zone to = Zone::none;
  bool paying = false;  ///< The card's printed cost is paid.
  Zones from{};
  Filter filter{};
  Count per{};
  Condition when{};
  EffectList otherwise{};  ///< At most one effect, without a condition, done unless `when` holds.
  EffectList nested{};     ///< The effects that it offers, or is made of.
  EffectList then{};       ///< What follows each time that it is done.

  // Where it stands.
  Card card = Card::none;
  Timing timing = Timing::use;
  bool is_part = false;        ///< Of another effect: it is in a `nested` or a `then`.
  bool any_turn = false;       ///< It has been checked for a player who is not on turn.
  std::optional<Word> word{};  ///< As an option, its answer; none if its cards are the answers.
};

/// What `use` takes.
struct Cost {
  bool exile_self = false;
  std::uint8_t resources = 0;
  std::uint8_t discard = 0;  ///< Cards from hand.
  std::uint8_t exile = 0;    ///< Cards from hand.
  EffectList move{};         ///< At most one effect, which moves a card.

  bool takes_card() const { return exile_self || discard > 0 || exile > 0 || !move.empty(); }
};

/// What a card does at one timing. It has none there if `effects` is empty.
struct Ability {
  EffectList effects;
  Cost cost;
  bool first_only = false;  ///< on_any_*: only the turn's first card of `trigger`.
  Condition needs;
  Filter trigger;  ///< on_any_*: the cards that set it off.
};

/// Attack that a card in play, or a base, adds for as long as it stays. None if `amount` is 0.
struct AttackBonus {
  std::uint8_t amount = 0;
  std::uint8_t otherwise = 0;  ///< The amount unless `when` holds.
  bool to_self = true;         ///< Else to each of the player's cards of `filter` in play.
  bool against_row = false;    ///< Only in an attack on a row card.
  Filter filter;
  Count per;
  Condition when;
};

/// What a card in play, or a base, takes off its owner's purchases. None if `amount` is 0.
struct Discount {
  std::uint8_t amount = 0;
  bool first_only = false;
  Filter filter;
};

}  // namespace swdb
