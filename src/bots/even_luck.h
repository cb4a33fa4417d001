#pragma once

#include "bots/plays.h"

namespace swdb {

/// Makes a play in a sampled world, but orders a deck that it reshuffles by a lot for each card.
/// Lines that differ by a purchase then go on to draw nearly the same hands, where a true shuffle
/// would part them altogether. Every order is still as likely as any other.
void make_play_with_even_luck(State& world, const Play& play);

}  // namespace swdb
