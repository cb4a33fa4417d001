#pragma once

#include "bots/plays.h"

// The search for a win by force in this turn. What it finds is proved for every order of the hidden
// cards and every answer of the opponent's, and is the same however those cards really lie. It
// gives up after `nodes` positions; most calls end at the first.

namespace swdb {

/// Some tenths of a second, which few positions take.
inline constexpr int kThoroughWinNodes = 100'000;

/// Whether the player on turn is to move, and would win by destroying the base in play.
bool faces_last_base(const State& table);

/// The first play of such a win.
std::optional<Play> find_win(const State& state, int nodes);

struct ForcedWin {
  /// The winner's own moves, without any that the win can spare. Name each with in_world().
  std::vector<Move> moves;
  /// They end the game in every world. Else they stop at a card or an answer on which the way to
  /// win depends.
  bool whole = false;
};

std::optional<ForcedWin> find_winning_line(const State& state, int nodes = kThoroughWinNodes);

}  // namespace swdb
