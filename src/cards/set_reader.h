#pragma once

#include "cards/card_set.h"
#include "cards/document.h"

namespace swdb::card_file {

inline constexpr std::size_t kLargestFile = std::size_t{256} * 1024;

CardSet read_built_in_set(const Matchup& matchup, std::string_view name);

/// Reads a card file. With `matchup`, its changes are made to that in place of the one that it
/// extends. Throws Error with a line for each mistake.
CardSet read_set(std::string_view text, std::string_view file_name, const Matchup* matchup);

/// The same for a document. When it throws, `set` has as much as could be read, which is fit to
/// show but not to play.
void read_document(Node file, std::string_view file_name, const Matchup* matchup, CardSet& set,
                   Mistakes& mistakes);

}  // namespace swdb::card_file
