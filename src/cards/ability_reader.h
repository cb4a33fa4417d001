#pragma once

#include "cards/reading.h"

namespace swdb::card_file {

/// Reads a card's timings and its `constant`, adding their effects to the set, in which the face of
/// every card is known already.
void read_abilities(const Node& entry, const Reading& reading);

}  // namespace swdb::card_file
