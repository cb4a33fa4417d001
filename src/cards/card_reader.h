#pragma once

#include "cards/reading.h"

namespace swdb::card_file {

/// The id that an entry's key gives. Throws a Mistake if moves or filters could not spell it.
std::string read_id(const Node& entry);

const std::vector<std::string>& card_keys();

/// A name that is fit to print.
std::string read_name(const Node& node);
/// A name by language, or one for all languages.
Translations read_names(const Node& node);
/// The same for a few sentences.
Translations read_texts(const Node& node);

/// Reads every key of a card but its abilities. The set has its traits and factions.
void read_face(const Node& entry, Reading& reading);

}  // namespace swdb::card_file
