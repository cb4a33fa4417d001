#pragma once

#include "cards/card_set.h"
#include "cards/document.h"

// What is worked out, and checked, of a set as a whole once each card has been read.

namespace swdb::card_file {

Features features_of(const CardSet& set);
std::array<Glance, 256> glances_of(const CardSet& set);

/// Checks that the set can be played, and within the engine's limits. `lines` has each card's line
/// by its index, and the file's own first.
void check_census(const CardSet& set, const std::vector<int>& lines, Mistakes& mistakes);

}  // namespace swdb::card_file
