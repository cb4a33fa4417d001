#pragma once

#include "text/wording.h"

// Filters, conditions and counts in words. None starts with a capital or ends in a stop.

namespace swdb {

enum class Number : std::uint8_t { singular, plural };

/// "unique unit", "troopers or vehicles". Its form is 1 if it is feminine, and 2 more if plural.
Phrase filter_noun(const Wording& words, const Filter& filter, Number number = Number::singular);
/// "a unique unit", or the one card that the filter names.
RichText filter_text(const Wording& words, const Filter& filter);
/// The same for a purchase, where it goes without saying that enemy cards are left out.
RichText purchase_filter_text(const Wording& words, Filter filter);

/// What follows "if": "the Force is with you".
RichText condition_text(const Wording& words, const Condition& condition);

/// `text`, followed by "for each" and what `per` counts, if it counts anything.
RichText counted_text(const Wording& words, const RichText& text, const Count& per);

}  // namespace swdb
