#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "service/clock.h"
#include "service/host.h"

namespace swdb::service {

enum class Mode : std::uint8_t { bot, hotseat, human };

/// What the service knows of a game beyond its record. Tokens appear only as hashes.
struct Seating {
  Mode mode = Mode::bot;
  /// Empty for a bot, and for a person who has not come yet or has left. A hot seat's are alike.
  PerSeat<std::string> tokens{};
  PerSeat<bool> left{};         ///< The seat has deleted the game.
  PerSeat<bool> shared{};       ///< The seat's token has been taken to another device.
  std::string invite{};         ///< Empty once it is used.
  std::string second_invite{};  ///< One that was asked for later. Using either ends both.
  /// The seat has been joined, but its token has never been used: the reply may have been lost.
  std::optional<Seat> awaited{};

  /// Grows by one with each move, undo, resignation and loss on time.
  std::int64_t seq = 0;
  /// Each step of `seq` since this one was a move.
  std::int64_t only_moves_since = 0;
  /// How many the record has, so that their loss is noticed. The first release did not count.
  std::optional<std::int64_t> moves{};
  std::int64_t updated = 0;  ///< Seconds since 1970.

  std::optional<Seat> undo_asked_by{};
  std::optional<Seat> rematch_by{};
  std::string rematch{};  ///< That game's id.
  std::optional<GameClock> clock{};
  bool opened = false;  ///< It came from a record with moves, which anybody may have made.

  PerSeat<bool> seats_of(const Tokens& checker, std::string_view token) const;
  bool is_vacant(Seat seat) const {
    return mode == Mode::human && tokens[seat].empty() && !left[seat];
  }
  bool clock_runs() const { return clock && clock->running; }
  bool is_deserted() const { return tokens == PerSeat<std::string>{}; }

  bool operator==(const Seating&) const = default;
};

std::string seating_text(const Seating& seating);
/// Throws Error.
Seating parse_seating(std::string_view text);

}  // namespace swdb::service

template <>
inline constexpr auto swdb::kNames<swdb::service::Mode> =
    swdb::spellings("bot", "hotseat", "human");
