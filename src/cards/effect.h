#pragma once

#include <cstdint>

#include "cards/types.h"

// The vocabulary of abilities. "Own" and "enemy" are seen from the player on turn, who carries out
// every effect.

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

  bool operator==(const Filter&) const = default;
};

struct Condition {
  enum class Test : std::uint8_t {
    always,
    force,            ///< The Force is with the player.
    in_play,          ///< The player has a card of `filter` in play.
    another_in_play,  ///< The same, this card aside.
    enemy_in_play,    ///< The opponent has a card of `filter` in play.
    base,             ///< The player's base is `filter.card`.
  };
  Test test = Test::always;
  Filter filter;

  bool operator==(const Condition&) const = default;
};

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

enum class Op : std::uint8_t {
  resources,  ///< Gain `amount`.
  force,      ///< Gain `amount`.
  attack,     ///< This card gains `amount` for the turn.
  draw,       ///< Draw `amount`.
  repair,     ///< Repair `amount`.
  pick,       ///< Pick one of `nested`: at most one each of attack, resources, force, repair.
  exile,      ///< Exile 1, or up to `amount`, from hand or discard pile.
  retrieve,   ///< Take a card of `filter` from the discard pile into hand.
  purchase,   ///< Purchase a row card of `filter` at no cost; it goes to `landing`.
  salvage,    ///< Purchase a card of `filter` from the galaxy discard pile, at its cost.
  borrow,     ///< Borrow a row card of `filter` into hand.
  next_purchase_to_deck,
  move_purchase,     ///< May move the purchase just made to `landing`; into hand, as borrowed.
  discard_row,       ///< Send a row card of `filter` to the galaxy discard pile.
  purge_row,         ///< `amount` damage to the base for each row card of `filter`; discard those.
  exchange_discard,  ///< May exchange a galaxy discard of `filter` with any row card.
  exchange_top,      ///< May exchange the galaxy deck's top card with any row card.
  look,              ///< See the galaxy deck's top card in secret.
  scout,             ///< Show the galaxy deck's top card. Own: do `nested`. Enemy: discard it.
  sift,              ///< See the galaxy deck's top two in secret, and discard one.
  damage,            ///< `amount` direct damage to the opponent's base or one of their ships.
  damage_base,       ///< `amount` direct damage to the opponent's base.
  destroy_ship,  ///< Destroy an opponent's ship in play or, with `in_row`, a row ship of `filter`.
  opponent_discards,         ///< They pick `amount` cards.
  opponent_discards_random,  ///< `amount` cards.
  opponent_picks,            ///< They discard 1 or allow `nested`: one attack, resources or force.
  see_hand,                  ///< See the opponent's hand.
  hand_to_deck,              ///< See the opponent's hand, and put one card on top of their deck.
};
template <>
inline constexpr auto kNames<Op> =
    spellings("resources", "force", "attack", "draw", "repair", "pick", "exile", "retrieve",
              "purchase", "salvage", "borrow", "next_purchase_to_deck", "move_purchase",
              "discard_row", "purge_row", "exchange_discard", "exchange_top", "look", "scout",
              "sift", "damage", "damage_base", "destroy_ship", "opponent_discards",
              "opponent_discards_random", "opponent_picks", "see_hand", "hand_to_deck");

/// One thing that happens. "Draw 1, or 2 with the Force" is a draw of 2 `when` the Force, whose
/// `otherwise` is a draw of 1. Effects in `nested` have no condition and no `nested` of their own.
struct Effect {
  Op op = Op::resources;
  std::uint8_t amount = 1;
  Landing landing = Landing::discard;
  bool in_row = false;
  Filter filter;  ///< Never lets enemy cards into a deck (purchase, salvage, borrow).
  Condition when;
  EffectList otherwise;  ///< At most one effect, without a condition, done unless `when` holds.
  EffectList nested;
};

enum class Timing : std::uint8_t {
  use,
  on_play,
  on_purchase,
  on_defeat,
  reward,
  on_reveal,  // From here on, bases only.
  turn_start,
  on_any_play,
  on_any_purchase,
  on_opponent_discard,
};
template <>
inline constexpr auto kNames<Timing> =
    spellings("use", "on_play", "on_purchase", "on_defeat", "reward", "on_reveal", "turn_start",
              "on_any_play", "on_any_purchase", "on_opponent_discard");
inline constexpr int kTimings = kNames<Timing>.size();

/// What `use` takes.
struct Cost {
  bool exile_self = false;
  std::uint8_t resources = 0;
  std::uint8_t discard = 0;  ///< Cards from hand.
  std::uint8_t exile = 0;    ///< Cards from hand.

  bool takes_card() const { return exile_self || discard > 0 || exile > 0; }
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
  bool to_self = true;         ///< Else to each of the player's cards of `filter` in play.
  bool per_lost_base = false;  ///< Times the number of bases that the player has lost.
  bool against_row = false;    ///< Only in an attack on a row card.
  Filter filter;
  Condition when;
};

}  // namespace swdb
