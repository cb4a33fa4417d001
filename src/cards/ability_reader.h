#pragma once

#include "cards/card_set.h"
#include "cards/document.h"

namespace swdb::card_file {

/// The words of a filter that are not traits or cards. No trait or card may be called by one.
const std::vector<std::string>& filter_words();

/// The bit of the trait that `node` names.
std::uint32_t read_trait(const Node& node, const CardSet& set);

/// Reads what `card` does at `timing`, adding its effects to `set`, in which every id, kind and
/// trait is known already. Throws a Mistake, also for what the engine could not carry out.
Ability read_ability(const Node& node, Timing timing, const CardType& card, CardSet& set);

/// Reads the `constant` key into `card`.
void read_constant(const Node& node, CardType& card, const CardSet& set);

}  // namespace swdb::card_file
