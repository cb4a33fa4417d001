#pragma once

#include "challenge/challenge.h"

// Puzzles from a player's own games: the turns in which a win by force was there, and not taken.

namespace swdb {

/// The first table of each such turn at which the win was certain, in the order of the game. The
/// work is bounded however long the game is, and is spent on its last turns first.
std::vector<State> passed_up_wins(const Game& game, PerSeat<bool> seats);

/// `game_id` tells it from those of other games.
Challenge own_puzzle(const State& table, const CardSetPtr& cards, std::string_view game_id);

}  // namespace swdb
