#pragma once

#include <span>
#include <vector>

#include "engine/queries.h"
#include "text/wording.h"

// What a player is asked, may do and may not do. `state` may be the table of that player's view.

namespace swdb {

/// The pending question, or what is awaited if `viewer` is not the one who must answer. Empty if
/// there is no question.
RichText prompt_text(const Wording& words, const State& state, Viewer viewer);

/// What a button for this move says: "Exile [[card:x-wing]]", "+2 [[icon:force]]", "Skip".
RichText move_label(const Wording& words, const State& state, Move move);

/// One label for a move, or for the commits and the resolve of an attack.
RichText play_label(const Wording& words, const State& state, std::span<const Move> moves);

/// Why `move` is unavailable, with the figures that matter; empty for Obstacle::none. For a
/// "resolve", the group must be committed in `state`.
RichText obstacle_text(const Wording& words, const State& state, Move move, Obstacle obstacle);

/// What the legal `resolve` would do with the group that is committed in `state`.
RichText attack_outcome(const Wording& words, const State& state, Move resolve);

/// What the player on turn would waste by ending it now, by name: attack, affordable cards,
/// abilities, cards in hand.
std::vector<RichText> end_warnings(const Wording& words, const State& state);

}  // namespace swdb
