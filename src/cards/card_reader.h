#pragma once

#include "cards/card_set.h"
#include "cards/document.h"

namespace swdb::card_file {

/// The id that an entry's key gives. Throws a Mistake if moves or filters could not spell it.
std::string read_id(const Node& entry);

bool is_card_key(std::string_view key);

/// A name that is fit to print.
std::string read_name(const Node& node);
/// A name by language, or one for all languages.
Translations read_names(const Node& node);

/// Reads every key of a card but its abilities, which may name cards that come later in the file.
/// `set` has its traits and factions. Returns whether all was well.
bool read_face(const Node& entry, CardType& card, const CardSet& set, Mistakes& mistakes);

/// Reads the abilities of `card`, which is part of `set`.
void read_abilities(const Node& entry, CardType& card, CardSet& set, Mistakes& mistakes);

}  // namespace swdb::card_file
