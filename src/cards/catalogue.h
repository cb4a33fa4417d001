#pragma once

#include "cards/card_set.h"

// Every card that is built in, box by box, and the small sets that games compose from them.

namespace swdb {

struct Box {
  std::string id;  ///< "core", "clone-wars", "mandalorian".
  std::vector<std::string> factions;
  bool has_neutrals = false;
  Translations doubt;  ///< What is uncertain about all its cards, if anything.
};

const std::vector<Box>& boxes();
std::vector<std::string> faction_ids();
/// The ids of the boxes that have neutral cards.
std::vector<std::string> neutral_box_ids();

/// Each ordered pair of factions with each box's neutrals. The core game is the first.
std::vector<Matchup> all_matchups();

/// The match-up of these ids, in any letter case. Throws Error for an unknown id, or one faction
/// twice.
Matchup matchup_of(std::string_view first, std::string_view second, std::string_view neutrals);

/// The cards of a match-up, which live as long as the program. Throws as matchup_of does.
const CardSetPtr& built_in_set(const Matchup& matchup);

/// A card of the catalogue, in a set that has it.
struct CatalogueCard {
  const CardSet* set;
  Card card;
};
/// Every built-in card and base once, box by box.
std::vector<CatalogueCard> catalogue_cards();

}  // namespace swdb
