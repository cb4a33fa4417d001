#include "service/clock.h"

#include <algorithm>

#include "service/message.h"

namespace swdb::service {
namespace {

using std::chrono::days;
using std::chrono::seconds;

constexpr seconds kLongestGame = days(1);
constexpr seconds kLongestIncrement = std::chrono::hours(1);
constexpr days kLongestTurn{30};

constexpr Duration kWaitPerMove{500};
/// No wait is longer than the allowance divided by this.
constexpr int kWaitDivisor = 20;

/// A bot makes its whole turn at once, and the table then needs a while to show it.
Duration time_to_watch(const Game& game, const TimeControl& control) {
  const auto& moves = game.record().moves;
  Duration wait{};
  if (control.per_turn || game.bot_to_move()) return wait;
  for (std::size_t count = moves.size(); count > 0; --count) {
    if (game.player(moves[count - 1].seat).is_person()) break;
    wait += kWaitPerMove;
  }
  return std::min(wait, control.allowance / kWaitDivisor);
}

json::array stored_pair(const PerSeat<Duration>& times) {
  return {times[Seat::first].count(), times[Seat::second].count()};
}

Duration read_duration(const json::value& value) {
  return Duration(read_int(value, "clock", 0, Duration::max().count() / 4));
}

}  // namespace

TimeControl read_time_control(const json::value& value) {
  const json::object& given = read_object(value, "clock");
  refuse_unknown_keys(given, "clock", {"seconds", "increment", "days"});
  if (given.contains("days") ? given.size() > 1 : !given.contains("seconds")) {
    throw Error(tr("a clock has either days, or seconds and perhaps an increment"));
  }
  if (const json::value* count = given.if_contains("days")) {
    return {.allowance = days(read_int(*count, "clock.days", 1, kLongestTurn.count())),
            .per_turn = true};
  }
  TimeControl control{.allowance = seconds(
                          read_int(given.at("seconds"), "clock.seconds", 1, kLongestGame.count()))};
  if (const json::value* added = given.if_contains("increment")) {
    control.increment = seconds(read_int(*added, "clock.increment", 0, kLongestIncrement.count()));
  }
  return control;
}

json::object time_control_json(const TimeControl& control) {
  if (control.per_turn) return {{"days", control.allowance / days(1)}};
  return {{"seconds", control.allowance / seconds(1)},
          {"increment", control.increment / seconds(1)}};
}

GameClock::GameClock(const TimeControl& chosen) : control(chosen) {
  for (const Seat seat : kSeats) left[seat] = control.allowance;
}

GameClock GameClock::at(Duration now) const {
  GameClock later = *this;
  if (!running) return later;
  // After a crash, the uptime may go on from a little before `since`.
  const Duration passed = std::max(now - since, Duration{});
  const Duration waited = std::min(passed, wait);
  const Duration charged = std::min(passed - waited, left[*running]);
  later.since = now;
  later.wait -= waited;
  later.left[*running] -= charged;
  later.spent_on_reply[*running] += charged;
  return later;
}

void GameClock::follow(const Game& before, const Game& after, bool seated, Duration now) {
  *this = at(now);
  if (after.move_count() > before.move_count()) {
    for (const RecordedMove& move : after.record().moves.from(before.move_count())) {
      count_move(move);
    }
    wait = time_to_watch(after, control);
  } else if (after.move_count() < before.move_count()) {
    take_back(before.record().moves.from(after.move_count()));
    wait = {};
  }
  running = seated ? after.to_move() : std::nullopt;
  since = running ? now : Duration{};
  if (!running) wait = {};
}

void GameClock::count_move(const RecordedMove& move) {
  spent_on_reply[opponent(move.seat)] = {};
  turned_down[move.seat] = false;
  for (const Event& event : move.events) {
    // Moves that are made before the opponent has come cost no time, so they earn none.
    if (event.type != EventType::turn_ended || !running) continue;
    const Seat seat = event.seat;
    last_gain[seat] = control.per_turn ? control.allowance - left[seat] : control.increment;
    left[seat] += last_gain[seat];
    if (control.per_turn) left[opponent(seat)] = control.allowance;
  }
}

void GameClock::take_back(std::span<const RecordedMove> moves) {
  const Seat other = opponent(moves.front().seat);
  left[other] += std::exchange(spent_on_reply[other], {});
  for (const RecordedMove& move : moves) {
    for (const Event& event : move.events) {
      if (event.type == EventType::turn_ended) left[event.seat] -= last_gain[event.seat];
    }
  }
  if (control.per_turn) {
    left[other] = control.allowance;
    if (moves.back().seat == other) left[opponent(other)] = control.allowance;
  }
  if (std::min(left[Seat::first], left[Seat::second]) <= Duration{}) {
    throw Refusal(HttpStatus::conflict, "undo_needs_time");
  }
}

json::object stored_clock(const GameClock& clock) {
  return {{"control", time_control_json(clock.control)},
          {"running", clock.running ? json::value(name_of(*clock.running)) : json::value()},
          {"since", clock.since.count()},
          {"left", stored_pair(clock.left)},
          {"wait", clock.wait.count()},
          {"spent_on_reply", stored_pair(clock.spent_on_reply)},
          {"last_gain", stored_pair(clock.last_gain)},
          {"turned_down",
           json::array{clock.turned_down[Seat::first], clock.turned_down[Seat::second]}}};
}

GameClock read_stored_clock(const json::value& value) {
  const json::object& stored = read_object(value, "clock");
  const auto of_seat = [&](std::string_view key, Seat seat) -> const json::value& {
    const json::array& pair = read_array(required(stored, key), key);
    if (pair.size() != kSeats.size()) throw Error("its clock lacks a seat");
    return pair[seat == Seat::first ? 0 : 1];
  };
  GameClock clock(read_time_control(required(stored, "control")));
  if (const json::value& seat = required(stored, "running"); !seat.is_null()) {
    clock.running = read_enum<Seat>(seat, "running");
  }
  clock.since = read_duration(required(stored, "since"));
  clock.wait = read_duration(required(stored, "wait"));
  for (const Seat seat : kSeats) {
    clock.left[seat] = read_duration(of_seat("left", seat));
    clock.spent_on_reply[seat] = read_duration(of_seat("spent_on_reply", seat));
    clock.last_gain[seat] = read_duration(of_seat("last_gain", seat));
    clock.turned_down[seat] = read_bool(of_seat("turned_down", seat), "turned_down");
  }
  return clock;
}

}  // namespace swdb::service
