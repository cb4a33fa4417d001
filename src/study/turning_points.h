#pragma once

#include "study/review.h"

// Which of a review's findings are worth a player's time. `found` is in the order of the game, and
// the results are places in it.

namespace swdb {

/// Every missed win and each seat's costliest other mistakes, costliest first.
std::vector<std::size_t> pick_mistakes(std::span<const Finding> found);

/// Three to five, if the game had as many, in its order. The decisions of the seats in `pupils`
/// come before the others' and before luck.
std::vector<std::size_t> pick_turning_points(std::span<const Finding> found, PerSeat<bool> pupils);

}  // namespace swdb
