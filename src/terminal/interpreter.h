#pragma once

#include "terminal/menu.h"

namespace swdb::terminal {

/// What the seat to move means by a typed line: a number of `menu`, words in any language, or a
/// move as the protocol spells it. Any moves in the order are legal on `table`, which is that of
/// the seat's view. Throws Error, as rich text, with the reason or a suggestion.
Order interpret(const Wording& words, const State& table, const Menu& menu, std::string_view line);

}  // namespace swdb::terminal
