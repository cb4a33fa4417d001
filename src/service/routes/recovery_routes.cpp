// Recovery links. A link's key travels as a seat's token does.

#include "service/lockers.h"
#include "service/routes/new_game.h"

namespace swdb::service {
namespace {

constexpr std::size_t kMaxLockerBytes = 4 << 20;

Lockers& lockers_of(const Call& call) {
  Lockers* lockers = call.service.host.lockers();
  if (!lockers) throw Refusal(HttpStatus::forbidden, "needs_server");
  return *lockers;
}

Locker own_locker(const Call& call) {
  std::optional<Locker> locker = lockers_of(call).open_locker(call.token());
  if (!locker) throw Refusal(HttpStatus::not_found, "no_recovery");
  return std::move(*locker);
}

/// A write takes room on the disk as a new game does, and counts as one.
Response write_recovery(const Call& call, std::string_view key, std::int64_t revision) {
  Lockers& lockers = lockers_of(call);
  const Locker locker{revision, std::string(call.text("content"))};
  count_new_game(call);
  if (!lockers.fill_locker(key, locker)) throw Refusal(HttpStatus::conflict, "stale_recovery");
  return json_reply({{"key", key}, {"revision", revision}});
}

Response make_recovery(const Call& call) {
  return write_recovery(call, call.tokens().new_token(), 1);
}

Response update_recovery(const Call& call) {
  const std::int64_t stored = own_locker(call).revision;
  if (call.number("revision") != stored) throw Refusal(HttpStatus::conflict, "stale_recovery");
  return write_recovery(call, call.token(), stored + 1);
}

Response show_recovery(const Call& call) {
  const Locker locker = own_locker(call);
  json::object reply{{"revision", locker.revision}};
  if (call.request.parameter("since") != std::to_string(locker.revision)) {
    reply["content"] = locker.content;
  }
  return json_reply(std::move(reply));
}

Response cancel_recovery(const Call& call) {
  lockers_of(call).erase_locker(call.token());
  return json_reply({{"ok", true}});
}

constexpr std::array kRecoveryRoutes{
    Route{"POST", "recoveries", make_recovery, Pace::slow, kMaxLockerBytes},
    Route{"POST", "recovery", update_recovery, Pace::slow, kMaxLockerBytes},
    Route{"GET", "recovery", show_recovery, Pace::slow},
    Route{"DELETE", "recovery", cancel_recovery},
};

}  // namespace

std::span<const Route> recovery_routes() { return kRecoveryRoutes; }

}  // namespace swdb::service
