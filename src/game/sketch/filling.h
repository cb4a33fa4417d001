#pragma once

#include "game/sketch/outline.h"

namespace swdb::sketch {

/// Gives the outline the bases and the piles that it leaves out, as nulls where they are hidden.
void add_missing_piles(Outline& outline, const CardSet& cards, const Rules& rules, Seat turn);

/// The starting cards of a seat that the outline names nowhere.
std::vector<Card> spare_starters(const Outline& outline, const CardSet& cards, Seat seat);

/// Puts a card in the place of each null: first those of `unseen`, then a seat's starting cards,
/// then cards of the box that it could have bought. `pilots` are those for sale. An open-ended
/// galaxy deck gets all that is left.
std::vector<Blank> fill_nulls(const Wording& words, Outline& outline, int pilots, Random& random);

/// The nulls of a seat's cards, or of the galaxy's, that `unseen` speaks of.
int nulls_of(const Outline& outline, std::optional<Seat> owner);

}  // namespace swdb::sketch
