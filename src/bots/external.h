#pragma once

#include <chrono>

#include "bots/bot.h"

namespace swdb {

inline constexpr std::string_view kExternalPrefix = "exec:";
inline constexpr std::chrono::seconds kExternalPatience{10};

/// Starts `command` in a shell and asks it for each move. Its choose() throws Error if the command
/// ends, takes longer than `patience`, or answers with anything but a legal move.
std::unique_ptr<Bot> make_external_bot(std::string_view command,
                                       std::chrono::milliseconds patience = kExternalPatience);

}  // namespace swdb
