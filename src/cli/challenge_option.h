#pragma once

#include "challenge/challenge.h"

namespace swdb::cli {

/// What follows the `#` in a challenge's link, before its code.
inline constexpr std::string_view kChallengeMark = "#/challenge/";

/// The challenge that a command line names by an id, a file or a link. Throws Error.
Challenge challenge_named(const Locale& locale, const std::string& name);

}  // namespace swdb::cli
