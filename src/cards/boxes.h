#pragma once

#include "cards/document.h"
#include "cards/matchup.h"

// The files in data/cards, as documents.

namespace swdb::card_file {

inline constexpr auto kBoxIds = spellings("core", "clone-wars", "mandalorian");

/// The document of kBoxIds[index], which is read when it is first needed.
const Node& box_document(std::size_t index);

/// The traits and cards of a sound match-up as one document, in the order of the boxes.
Node compose(const Matchup& matchup);

/// The id of the box that has this card, a box with the match-up's neutrals before any other; empty
/// if none has.
std::string_view box_with(std::string_view key, const Matchup& matchup);

}  // namespace swdb::card_file
