#pragma once

#include "engine/state.h"
#include "notation/json.h"

// The opaque "pending" key of a position. A task names its effect by card, timing and kind, so it
// can still be found after that card has been corrected.

namespace swdb {

json::value pending_json(const State& state);

/// Adds the tasks to a state that has its cards. With `forgiving`, a task whose effect is no
/// longer on its card is left out, not refused.
void parse_pending(const json::value& value, State& state, bool forgiving);

/// The same for the effects that wait in the turn's memory.
json::array waiting_json(const State& state);
void parse_waiting(const json::value& value, State& state, bool forgiving);

/// An id, or null for an unknown card or none.
json::value card_json(const CardSet& cards, Card card);
/// Card::none for null or a missing key.
Card optional_card(const json::object& object, std::string_view key, const CardSet& cards);

}  // namespace swdb
