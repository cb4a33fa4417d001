#pragma once

#include "cards/card_set.h"

namespace swdb::net {

enum class Hashing : std::uint8_t {
  by_ordinals,  ///< As in net files of version 1. It tells a card's seats apart.
  by_names,
};

/// A hash of everything about a card that bears on play.
std::uint64_t fingerprint(const CardSet& cards, Card card, Hashing hashing = Hashing::by_names);

}  // namespace swdb::net
