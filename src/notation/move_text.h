#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/state.h"

// Moves as the protocol spells them. `state` may be the table of the mover's view.

namespace swdb {

/// The id, with a star if it is borrowed.
std::string card_text(const CardSet& cards, Card card);
Card parse_card(const CardSet& cards, std::string_view text);

std::string move_text(const State& state, Move move);
std::vector<std::string> legal_move_texts(const State& state);

/// The legal move that `text` names. Throws Error with the cause if there is none.
Move parse_move(const State& state, std::string_view text);

/// In decimal, as a string, since JavaScript rounds large numbers.
std::string seed_text(Seed seed);
Seed parse_seed(std::string_view text);

}  // namespace swdb
