#pragma once

#include "notation/brief.h"
#include "notation/json.h"

// The "challenge" key of a record.

namespace swdb {

inline constexpr std::size_t kMaxChallengeBytes = 16 << 10;

json::object brief_json(const Brief& brief, const CardSet& cards);
/// Throws Error with the cause.
Brief parse_brief(const json::value& value, const CardSet& cards);

}  // namespace swdb
