#pragma once

#include <memory>
#include <span>
#include <string>

#include "game/game.h"
#include "service/seating.h"

namespace swdb::service {

/// A game and the people at it. The changes throw a Refusal, or Error for an illegal move, and may
/// then be half done: Rooms::change makes them on a copy.
struct Room {
  std::string id;
  Seating seating;
  Game game;

  /// The seat that an invitation would fill. Nobody has seen its hand.
  std::optional<Seat> open_seat() const;
  /// Gives the open seat to the holder of a token.
  void admit(std::string token_hash, std::string name);

  /// Makes `seat`'s moves as one gesture.
  void play(Seat seat, std::span<const std::string> moves, bool joined);
  void play_all(Seat seat);

  UndoState undo_state(Seat seat) const;
  /// Takes back the seat's last gesture, or asks the other person's consent where that is needed.
  /// The request stands until it is answered, or its seat withdraws it or moves on.
  void undo(Seat seat);
  void answer_undo(Seat seat, bool grant);

  void resign(Seat seat);
  /// Gives up the seat for good, resigning if the game is still on.
  void leave(Seat seat);

  void require_unfinished() const;
  void require_finished() const;
  void require_turn(Seat seat) const;
  void require_seq(std::int64_t seq) const;

  /// Brings the seating into step with what has happened to the game since it was `before`.
  void count_changes(const Game& before);
  /// The same for the clock, if there is one, at the host's uptime `now`.
  void keep_time(const Game& before, Duration now);
};

/// A room as it is on the disk. It never changes, so any thread may read it.
using RoomPtr = std::shared_ptr<const Room>;

}  // namespace swdb::service
