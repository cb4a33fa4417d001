#pragma once

#include "bots/bot.h"
#include "bots/net/net.h"

namespace swdb {

/// The levels that stand on a net, weakest first.
enum class NetLevel : std::uint8_t { normal, hard, master };
template <>
inline constexpr auto kNames<NetLevel> = spellings("normal", "hard", "master");

/// `net` must be fitted to `cards`.
std::unique_ptr<Bot> make_net_bot(NetLevel level, std::shared_ptr<const net::Net> net,
                                  const CardSetPtr& cards);

}  // namespace swdb
