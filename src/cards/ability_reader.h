#pragma once

#include "cards/reading.h"

namespace swdb::card_file {

/// Why the moment of `timing` never comes for this card; empty if it does.
std::string why_never(Timing timing, const CardType& card);

/// Reads a card's timings and its `constant`, adding their effects to the set, in which the face of
/// every card is known already.
void read_abilities(const Node& entry, const Reading& reading);

}  // namespace swdb::card_file
