#pragma once

#include "cards/effect.h"

// How each effect is written in a card file, and where it may stand: the rows of effects.def.

namespace swdb {

/// How a bot that could use an effect for free should treat it.
enum class Pace : std::uint8_t {
  at_once,  ///< It gives up nothing, and no later moment would be better.
  judged,
};

struct Spelling {
  /// What follows the effect's name and `=`.
  enum class Argument : std::uint8_t {
    nothing,         ///< `true`, or the name alone in quotes.
    amount,          ///< Effect::amount.
    small_amount,    ///< The same, where each one may set off a text before any is carried out.
    cards,           ///< Effect::filter.
    friendly_cards,  ///< The same, without enemy cards.
    landing,         ///< Effect::landing: deck or hand.
    destination,     ///< Effect::to.
    gain,            ///< From here on, Effect::nested. One plain gain or draw.
    concession,      ///< One gain that an opponent may allow.
    options,         ///< Two or more effects to pick from.
    effects,
  };

  /// What may stand beside it, besides `if`, `else` and `optional`.
  enum class Key : std::uint8_t {
    per,   ///< With `at_most`.
    from,  ///< It must be given, as must `to`.
    to,
    lands,  ///< Spelled `to`, for Effect::landing.
    up_to,
    damage_each,
    discount,
    paying,
    or_in_row,
    then,
  };

  enum class Need : std::uint8_t {
    any_turn,          ///< Not a need: it also works in the opponent's turn.
    self_in_play,      ///< Its card is in play.
    self_in_reach,     ///< Its card is in play, or has just come to a known pile.
    named_card,        ///< It is in a `then` that has an "it".
    open_slot,         ///< It is the first in the `then` of a move out of the row.
    no_purchase_loop,  ///< It purchases, so no purchase may set it off.
    no_discard_loop,   ///< It makes the opponent discard, so no discard may set it off.
  };

  Pace pace;
  Argument argument;
  Flags<Key> keys{};
  Flags<Need> needs{};
  Flags<Timing> only_in{};  ///< Empty for anywhere.

  // What it fills in of the effect.
  Zones from{};
  Zone to = Zone::none;
  std::uint8_t amount = 1;
  std::optional<Word> word{};  ///< The answer that picks it as an option.
};

inline constexpr auto kSpellings = [] {
  using enum Pace;
  using enum Spelling::Argument;
  using enum Spelling::Key;
  using enum Spelling::Need;
  return std::to_array<Spelling>({
#define SWDB_EFFECT(name, behaviour, how, ...) {.pace = how, __VA_ARGS__},
#include "cards/effects.def"
#undef SWDB_EFFECT
  });
}();

constexpr const Spelling& spelling_of(Op op) { return kSpellings[static_cast<int>(op)]; }

/// Whether its `then` is what it pays for, and not what follows from a card that it names.
constexpr bool is_payment(const Effect& effect) {
  return effect.op == Op::pay || effect.op == Op::pay_up_to;
}

}  // namespace swdb
