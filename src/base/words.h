#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/unicode.h"

namespace swdb {

/// The candidate that `word` is most likely a slip for, if any is close enough.
std::optional<std::string> nearest_word(std::string_view word,
                                        std::span<const std::string> candidates);

/// ` (did you mean "x"?)`, or nothing.
std::string did_you_mean(std::string_view word, std::span<const std::string> candidates);

/// The message for a key that must be given and is not.
std::string missing(std::string_view key);

/// A stranger's text made fit for a message: in quotes, short, and free of control characters.
std::string quote(std::string_view text);

}  // namespace swdb
