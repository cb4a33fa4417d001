#pragma once

#include "bots/bot.h"

namespace swdb {

/// A scripted player: it plays every card, takes cheap row targets, buys the dearest card and sends
/// the rest at the base. Stronger bots are measured against it, so its play must never change.
std::unique_ptr<Bot> make_easy_bot(const CardSet& cards);

}  // namespace swdb
