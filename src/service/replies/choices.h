#pragma once

#include "engine/queries.h"
#include "engine/view.h"
#include "notation/json.h"
#include "text/wording.h"

// What the seat that must move can do, and where on the table. Each function is given only that
// seat's view or its `table`, so none can tell a secret. `shown` is the view as JSON.

namespace swdb::service {

/// Each `Action`, available or not.
json::array actions_json(const Wording& words, const State& table);
/// Each `Answer` to the pending prompt.
json::array answers_json(const Wording& words, const View& view, const json::object& shown);
/// The `AttackPlan` of a group.
json::object attack_plan_json(const Wording& words, const State& table, const Group& group);
/// The texts of a move, or of the commits and the resolve of an attack.
json::array spell_out(State table, std::span<const Move> moves);
/// Gives `rated` the `place` of the card with which its `moves` begin, if they point at one.
void add_place(json::object& rated, const View& view, std::span<const Move> moves);

}  // namespace swdb::service
