#pragma once

#include "terminal/menu.h"

namespace swdb::terminal {

/// The lines that `typed` could become: a command's word, or the name of a card that the words
/// before it can take. Only cards that `table` shows are offered for a move.
Lines completions(const Wording& words, const State& table, const Menu& menu,
                  std::string_view typed);

}  // namespace swdb::terminal
