#include "service/replies/replay.h"

#include <algorithm>

#include "notation/seat_json.h"
#include "service/routes/call.h"

namespace swdb::service {
namespace {

/// The replay of a usual game is one part in either form.
constexpr std::size_t kFramesPerPart = 1000;

/// Adds to `changes` the values that differ, each under its keys joined by '/'.
void add_changes(json::object& changes, const std::string& path, const json::value& before,
                 const json::value& after) {
  if (before == after) return;
  const json::object* old = before.if_object();
  const json::object* now = after.if_object();
  const auto was_there = [&](const auto& member) { return old->contains(member.key()); };
  if (!old || !now || old->size() != now->size() || !std::ranges::all_of(*now, was_there)) {
    changes[path] = after;
    return;
  }
  for (const auto& member : *now) {
    add_changes(changes, path + "/" + std::string(member.key()), old->at(member.key()),
                member.value());
  }
}

class ReplayWriter : public std::enable_shared_from_this<ReplayWriter> {
 public:
  ReplayWriter(const Locale& locale, RoomPtr room, Perspective perspective, ReplayForm form)
      : room_(std::move(room)),
        form_(form),
        replayer_(record()),
        narrator_({locale, *record().cards}, record(), perspective) {}

  /// Adds the next frames to `part`.
  Response go_on(Response part) {
    do {
      if (written_ > 0) part.body += ',';
      part.body += to_text(next_frame());
    } while (++written_ % kFramesPerPart != 0 && !replayer_.done());
    if (replayer_.done()) {
      part.body += "]}";
    } else {
      part.rest = [self = shared_from_this()] { return self->go_on({}); };
    }
    return part;
  }

 private:
  const Record& record() const { return room_->game.record(); }

  json::object next_frame() {
    const RecordedMove* move = written_ > 0 ? &record().moves[written_ - 1] : nullptr;
    const Viewer mover = move ? Viewer(move->seat) : std::nullopt;
    const Events& events = move ? move->events : record().opening;
    json::value view = narrator_.view(replayer_.next().state);
    if (form_ == ReplayForm::views) return narrator_.frame(std::move(view), mover, events);

    json::object changes;
    add_changes(changes, "", last_view_, view);
    last_view_ = std::move(view);
    json::array log;
    narrator_.tell(events, log);
    return {{"changes", std::move(changes)},
            {"mover", seat_json(*record().cards, mover)},
            {"log", std::move(log)}};
  }

  const RoomPtr room_;
  const ReplayForm form_;
  Replayer replayer_;
  Narrator narrator_;
  std::size_t written_ = 0;
  json::value last_view_;
};

}  // namespace

Response replay_reply(json::object head, const Locale& locale, RoomPtr room,
                      Perspective perspective, ReplayForm form) {
  head["frames"] = json::array();
  Response first = json_reply(std::move(head));
  first.body.resize(first.body.rfind(']'));
  return std::make_shared<ReplayWriter>(locale, std::move(room), perspective, form)
      ->go_on(std::move(first));
}

}  // namespace swdb::service
