#pragma once

#include "cards/document.h"
#include "cards/matchup.h"

// Card files that hold only changes to a built-in set.

namespace swdb::card_file {

/// The match-up that the value of `extends` names. Throws a Mistake.
Matchup read_extended(const Node& extends);

/// The whole set that `file`, written for the match-up `written_for`, makes of `matchup`. What it
/// says of cards that are not in that match-up is left out. What it inherits is blamed on its own
/// lines.
Node extend(Node file, const Matchup& written_for, const Matchup& matchup, Mistakes& mistakes);

}  // namespace swdb::card_file
