#pragma once

#include "bots/bot.h"
#include "bots/net/net.h"
#include "bots/search_limits.h"

namespace swdb {

/// The levels that stand on a net, weakest first.
enum class NetLevel : std::uint8_t { normal, hard, master };
template <>
inline constexpr auto kNames<NetLevel> = spellings("normal", "hard", "master");

/// The usual limits of `hard` or `master`.
SearchLimits limits_of(NetLevel level);

/// `net` must be fitted to `cards`. `normal` does not search, whatever the limits.
std::unique_ptr<Bot> make_net_bot(NetLevel level, std::shared_ptr<const net::Net> net,
                                  const CardSetPtr& cards, std::optional<SearchLimits> limits = {});

}  // namespace swdb
