#pragma once

#include "engine/queries.h"
#include "engine/view.h"
#include "notation/json.h"
#include "study/analysis.h"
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
/// A `RatedMove`.
json::object rated_json(const Wording& words, const View& view, const RatedPlay& play);

}  // namespace swdb::service
