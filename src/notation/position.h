#pragma once

#include "engine/view.h"
#include "notation/json.h"

// Rules, positions, views and events as JSON. The readers throw Error with the cause.

namespace swdb {

/// The nearest preset and all seven options.
json::object rules_json(const Rules& rules);
Rules parse_rules(const json::value& value);

/// A whole number, or a string of digits.
Seed read_seed(const json::value& value);

/// Everything but the seed.
json::object position_json(const State& state);
/// A position that loads can be played on without fault. If it names a match-up, that must be the
/// one of `cards`: see cards_for().
State parse_position(const json::value& value, const CardSet& cards, Seed seed);
/// The same for a position that was saved before a card may have been corrected: damage past the
/// hit points is cut down, and a pending effect that its card no longer has is dropped.
State parse_stored_position(const json::value& value, const CardSet& cards, Seed seed);

json::object view_json(const View& view);
/// The keys of a view, with every card shown and `seat` as the point of view. For finished games.
json::object open_view_json(const State& state, Seat seat);

/// For a viewer, pass seen_by(event, viewer).
json::object event_json(const CardSet& cards, const Event& event);
Event parse_event(const json::value& value, const CardSet& cards);

}  // namespace swdb
