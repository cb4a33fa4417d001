#pragma once

#include "cards/card_set.h"
#include "cards/document.h"

// Filters, conditions and counts. Each reader throws a Mistake, and needs a set in which the face
// of every card is known.

namespace swdb::card_file {

/// The conditions that name no cards, and those that take `at_least`.
inline constexpr Flags kBareTests{Condition::Test::force, Condition::Test::balance,
                                  Condition::Test::exiled, Condition::Test::began_with_ship};
inline constexpr Flags kCountingTests{Condition::Test::in_play, Condition::Test::another_in_play,
                                      Condition::Test::enemy_in_play, Condition::Test::in_row};

/// The words of a filter that no trait or card may be called by.
const std::vector<std::string>& filter_words();

/// The bit of the trait that `node` names.
std::uint32_t read_trait(const Node& node, const CardSet& set);

/// The seat of a faction, by the seat's id or by the set's own id for the faction.
std::optional<Seat> find_faction(std::string_view id, const CardSet& set);

/// `filter` with its verdict on every card worked out in `set`. The set's first is "any".
Filter compiled(Filter filter, CardSet& set);

Filter read_filter(const Node& node, CardSet& set);
/// For cards that end up in the player's deck.
Filter read_friendly_filter(const Node& node, CardSet& set);

/// `has_it` says whether the text has a card to call "it" at this point.
Condition read_condition(const Node& node, CardSet& set, bool has_it);
/// Reads the value of `per`, and leaves the cap as it is.
void read_count(const Node& node, Count& count, CardSet& set, bool has_it);

}  // namespace swdb::card_file
