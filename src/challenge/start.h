#pragma once

#include "challenge/challenge.h"
#include "notation/json.h"

namespace swdb {

/// The `start` of a challenge file: a typed position in which all that is left out is as at the
/// start of a game. `challenge` has its cards, rules and goal. Throws Error with the cause.
std::function<State(Seed)> read_start(const json::object& typed, const Challenge& challenge,
                                      const Locale& locale);

}  // namespace swdb
