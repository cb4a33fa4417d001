#pragma once

#include <vector>

#include "engine/state.h"
#include "text/wording.h"

namespace swdb {

/// Something that is in force, and that no pile or counter of the table shows.
struct Lasting {
  Seat seat;      ///< Whose it is.
  RichText text;  ///< A sentence. A card's own words stay as printed, whoever reads them.
};

/// Each seat's kept resources and held card, and then what waits for later in the turn. All of it
/// is public.
std::vector<Lasting> lasting_effects(const Wording& words, const State& state);

}  // namespace swdb
