#pragma once

#include <cstdint>
#include <vector>

#include "engine/engine.h"

// The moves that are worth thinking about. Cards are told apart by their effects, never by name.

namespace swdb {

/// A move as a player thinks of it: an attack comes with the cards that it commits.
struct Play {
  Move move;
  std::uint64_t group;  ///< The places in play to commit first.

  bool operator==(const Play&) const = default;
};
using Plays = SmallVector<Play, MoveList::kCapacity + 2>;

/// Replaces `plays` with the sensible ones of the seat to move. Returns true if there is just one
/// because it gains something and gives up nothing, such as a free draw.
bool sensible_plays(const State& state, Plays& plays);

/// The attack on the base with everything that is ready; none if there is nothing to attack with.
std::optional<Play> all_out_attack(const State& state);

void make_play(State& state, const Play& play);
void make_play_blind(State& state, const Play& play);
std::vector<Move> moves_of(const State& state, const Play& play);
Move first_move_of(const State& state, const Play& play);

}  // namespace swdb
