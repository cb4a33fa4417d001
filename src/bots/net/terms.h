#pragma once

#include "bots/net/net.h"

// A supplement corrects the first layer by terms, each of which is shared by many rows: one for a
// card in its owner's piles, one for each point of attack in a hand, one for the unused ability to
// draw. Files know terms by name, and one that a file lacks is zero, so new ones can be added.

namespace swdb::net {

struct Share {
  int row;
  std::string term;
  int sixteenths;
};

/// The core game, with whatever a card file changes in it.
inline bool is_core_game(const CardSet& cards) { return cards.matchup == Matchup{}; }

/// What each row of `net`, once fitted to `cards`, takes of which terms, row by row. In the core
/// game only cards that the net does not know take any.
std::vector<Share> shares_of_terms(const Net& net, const CardSet& cards);

}  // namespace swdb::net
