#pragma once

#include "notation/json.h"
#include "study/analysis.h"
#include "text/wording.h"

namespace swdb {

/// The protocol's `analysis`: `chance`, and `lines` with `moves`, `chance`, `wins` and `forced`.
json::object analysis_json(const Analysis& analysis);

/// The same for a screen: each of the `lines` is a `Line`.
json::object analysis_json(const Wording& words, const Analysis& analysis);

/// A `Line`: the protocol's keys, with `playable`, and a `label`, `steps` and `reasons` in words.
json::object turn_line_json(const Wording& words, const TurnLine& line);

/// A `Step` for each, all of them sure and without reasons.
json::array steps_json(const Wording& words, const Course& course);

/// Any list of texts.
json::array texts_json(const std::vector<std::string>& texts);

}  // namespace swdb
