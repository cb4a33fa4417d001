#pragma once

#include "text/wording.h"

// Card text is made from the effects, so that it cannot drift from what the card does.

namespace swdb {

/// A card's abilities, one a line; empty if it has none.
RichText ability_text(const Wording& words, Card card);

/// The reward alone, with no "Reward:" before it; empty if it has none.
RichText reward_text(const Wording& words, Card card);
/// The same without its capital, to follow a colon.
RichText reward_clause(const Wording& words, Card card);

/// Tells that a bot was trained on other cards; empty if both lists are.
RichText net_notice_text(const Wording& words, std::span<const Card> changed,
                         std::span<const Card> unknown);

}  // namespace swdb
