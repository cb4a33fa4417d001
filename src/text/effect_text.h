#pragma once

#include "text/filter_text.h"

// The clauses that card text and prompts are made of. None starts with a capital or ends in a stop.

namespace swdb {

/// "this unit".
RichText self_text(const Wording& words, Card card);

/// Whether it gains a fixed sum of resources, Force or attack, and nothing more.
bool is_plain_gain(const Effect& effect);
/// "2 [[icon:force]]" for such an effect.
RichText gain_text(const Effect& effect);

/// Whether its clause needs "you may" before it.
bool says_may(const Effect& effect);

/// How a clause starts: "draw", or what follows "to".
enum class Mood : std::uint8_t { command, infinitive };

/// "gain" and then `gains`.
RichText gain_clause(const Wording& words, const RichText& gains, Mood mood);

/// What an effect does, its condition and its `then` aside. `it` is named where it is known.
RichText effect_clause(const Wording& words, const Effect& effect, Mood mood, Card it = Card::none);

}  // namespace swdb
