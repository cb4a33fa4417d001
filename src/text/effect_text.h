#pragma once

#include "text/wording.h"

// The parts that card text and prompts are made of. None starts with a capital or ends in a stop.

namespace swdb {

/// "unique unit", "trooper or vehicle", with its gender as the form.
Phrase filter_noun(const Wording& words, const Filter& filter);
/// "a unique unit", or the one card that the filter names.
RichText filter_text(const Wording& words, const Filter& filter);
/// The same for a purchase, where it goes without saying that enemy cards are left out.
RichText purchase_filter_text(const Wording& words, Filter filter);

/// What follows "if": "the Force is with you".
RichText condition_text(const Wording& words, const Condition& condition);

/// "this unit".
RichText self_text(const Wording& words, Card card);

/// "2 [[icon:force]]" for an effect that gains resources, Force or attack.
RichText gain_text(const Effect& effect);

/// How a clause starts: "draw", or what follows "to".
enum class Mood : std::uint8_t { command, infinitive };

/// "gain" and then `gains`.
RichText gain_clause(const Wording& words, const RichText& gains, Mood mood);

/// What an effect of `card` does, its condition aside.
RichText effect_clause(const Wording& words, Card card, const Effect& effect, Mood mood);

}  // namespace swdb
