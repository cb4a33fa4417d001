#pragma once

#include <optional>

#include "notation/json.h"
#include "service/host.h"

namespace swdb::service {

/// How much time the players get.
struct TimeControl {
  Duration allowance{};   ///< For each player's whole game, or for each turn.
  Duration increment{};   ///< Added at the end of each of a player's turns.
  bool per_turn = false;  ///< It is then a whole number of days, with no increment.

  bool operator==(const TimeControl&) const = default;
};

/// `{"seconds": 600, "increment": 20}` or `{"days": 3}`. Throws Error.
TimeControl read_time_control(const json::value& value);
json::object time_control_json(const TimeControl& control);

/// A game's two clocks. Each `now` is the host's uptime, so nobody pays for an outage.
struct GameClock {
  explicit GameClock(const TimeControl& chosen);

  TimeControl control;
  std::optional<Seat> running{};
  Duration since{};  ///< When the rest was true; zero while no clock runs.
  PerSeat<Duration> left{};
  /// The running clock stands still for this long first, while a bot's moves are shown.
  Duration wait{};

  // What an undo needs to put right.
  PerSeat<Duration> spent_on_reply{};  ///< Since the other seat last moved.
  PerSeat<Duration> last_gain{};       ///< At the end of the seat's last turn.
  PerSeat<bool> turned_down{};  ///< Its request to undo has come to nothing, since it last moved.

  /// The clocks as they read at `now`.
  GameClock at(Duration now) const;
  /// The uptime at which the running clock will reach zero.
  Duration deadline() const { return since + wait + left[running.value()]; }
  /// The flag has fallen, or the host has lost some of its uptime and must set `since` again.
  bool needs_attention(Duration now) const { return running && (now >= deadline() || now < since); }

  /// Charges the time up to `now`, accounts for what turned `before` into `after`, and starts the
  /// clock of whoever must move if `seated`. Throws a Refusal for an undo that would leave no time.
  void follow(const Game& before, const Game& after, bool seated, Duration now);

  bool operator==(const GameClock&) const = default;

 private:
  void count_move(const RecordedMove& move);
  void take_back(std::span<const RecordedMove> moves);
};

json::object stored_clock(const GameClock& clock);
/// Throws Error.
GameClock read_stored_clock(const json::value& value);

}  // namespace swdb::service
