#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text/wording.h"

// Card names as people type them: in any language or case, without accents or hyphens, cut short.

namespace swdb {

/// The words of `text`, folded, split at whatever is no letter or digit.
std::vector<std::string> typed_words(std::string_view text);

/// The different cards that `typed` fits best: by a whole name, else by the start of one, else by
/// the start of a later word, as "vader" does.
std::vector<Card> cards_named(const Wording& words, std::string_view typed,
                              std::span<const Card> among);

/// The card whose name `typed` is most likely a slip for.
std::optional<Card> nearest_card(const Wording& words, std::string_view typed,
                                 std::span<const Card> among);

}  // namespace swdb
