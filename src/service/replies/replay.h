#pragma once

#include "service/message.h"
#include "service/replies/frames.h"
#include "service/room.h"

namespace swdb::service {

enum class ReplayForm : std::uint8_t {
  views,    ///< A `Frame` for the start and for each move.
  changes,  ///< A `ReplayStep` for each: what has changed in the view, and no events.
};

/// `head` with the room's `frames` added. A long one comes in parts, so it is never all in memory.
Response replay_reply(json::object head, const Locale& locale, RoomPtr room,
                      Perspective perspective, ReplayForm form);

}  // namespace swdb::service

template <>
inline constexpr auto swdb::kNames<swdb::service::ReplayForm> = swdb::spellings("views", "changes");
