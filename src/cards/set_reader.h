#pragma once

#include "cards/card_set.h"

namespace swdb::card_file {

CardSet read_built_in_set(const Matchup& matchup, std::string_view name);

/// Reads a card file. With `matchup`, its changes are made to that in place of the one that it
/// extends. Throws Error with a line for each mistake.
CardSet read_set(std::string_view text, std::string_view file_name, const Matchup* matchup);

}  // namespace swdb::card_file
