#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/view.h"
#include "notation/record.h"
#include "notation/replay.h"

namespace swdb {

class Bot;

/// From the operating system.
Seed random_seed();

struct GameSetup {
  CardSetPtr cards{};
  Rules rules{};
  PerSeat<Participant> players{};
  Seed seed = random_seed();
  std::uint64_t bot_seed = random_seed().low;
  std::shared_ptr<const Brief> challenge{};
};

enum class UndoState : std::uint8_t {
  none,
  free,
  consent,  ///< The seat has learnt something since, or the opponent has chosen.
};
template <>
inline constexpr auto kNames<UndoState> = spellings("none", "free", "consent");

/// What an undo would take back: a seat's last gesture, and all that has followed.
struct UndoLoss {
  Seat seat = Seat::empire;
  std::size_t first = 0;  ///< The number of moves that would stay.
  std::size_t own_moves = 0;
  std::size_t other_moves = 0;  ///< If there are any, the player is to be warned first.
  int turn_number = 1;          ///< Of the turn that the game would go back to.
  bool learnt = false;          ///< The seat has seen something new since.
};

/// All that a bot gets. It is a copy, so the bot can think on another thread.
struct BotTurn {
  View view;
  MoveList legal;
  std::uint64_t seed = 0;

  Move ask(Bot& bot) const;
};

/// A game in progress, and its record. It does no I/O and is cheap to copy. A change that throws
/// Error has changed nothing.
class Game {
 public:
  explicit Game(const GameSetup& setup);
  /// Starts from a position, with its rules and seed. `start` must use `setup.cards`.
  Game(const GameSetup& setup, const State& start);
  /// Goes on from the record's last position.
  explicit Game(Record record);

  const Record& record() const { return record_; }
  const State& state() const { return record_.position; }
  const CardSetPtr& cards() const { return record_.cards; }
  const Participant& player(Seat seat) const { return record_.players[seat]; }
  std::size_t move_count() const { return record_.moves.size(); }

  /// These three know of a resignation and of a challenge's limit, which the state does not.
  std::optional<Seat> winner() const { return record_.winner(); }
  std::optional<Seat> to_move() const;
  MoveList legal() const;

  /// The record's moves came out differently when it was opened, so play goes on from its stored
  /// position, and undo stops there. Its last move has gained a checkpoint and is to be saved
  /// again.
  bool resumed_from_position() const { return resumed_from_position_; }

  /// With another bot, or a person for a bot, a challenge becomes an ordinary game.
  void set_player(Seat seat, Participant player);

  /// Makes moves of the seat to move as one gesture, all or none. `joined` adds them to the gesture
  /// before, as for an automatic answer.
  void play(std::span<const Move> moves, bool joined = false);
  void play(Move move, bool joined = false) { play({&move, 1}, joined); }
  /// The same; each is spelled for the state that the one before it leaves.
  void play_texts(std::span<const std::string> moves, bool joined = false);

  /// Plays the hand as one gesture, cards that ask nothing first, and stops at the first prompt.
  /// Throws Error if no card can be played.
  void play_all();

  /// The only answer to the pending prompt, unless answering at once could tell another person
  /// something secret.
  std::optional<Move> automatic_answer() const;
  /// Joins to the last gesture each automatic answer that now falls to `seat`.
  void answer_automatically(Seat seat);

  /// None if the seat has nothing to undo.
  std::optional<UndoLoss> undo_loss(Seat seat) const;
  UndoState undo_state(Seat seat) const;
  /// Takes back the seat's last gesture and all after it. The caller gets any consent first; the
  /// record is then marked as assisted. The same moves will give the same cards.
  void undo(Seat seat);

  void note_hint() { record_.hinted = true; }

  void resign(Seat seat);
  void lose_on_time(Seat seat);

  bool bot_to_move() const;
  BotTurn bot_turn() const;
  void play_bot(Bot& bot) { play(bot_turn().ask(bot)); }
  /// The moves that play_bot would make, for as long as the same seat must move and `go_on` says
  /// so of the last one.
  std::vector<Move> plan_bot(Bot& bot, const std::function<bool(Move)>& go_on) const;

  /// The tables after `first` moves, `first` + 1 moves and so on, up to the present one. It is
  /// replay(record()) from `first`, but quicker.
  std::vector<Moment> moments_since(std::size_t first) const;

  /// One of those tables.
  Moment moment_at(std::size_t moves) const;

  /// A new game from this finished one's table after `moves` moves, with the same cards to come.
  Game retry_from(std::size_t moves, const PerSeat<Participant>& players) const;

 private:
  template <class NextMove>
  void play_gesture(bool joined, NextMove next_move);
  BotTurn bot_turn_at(const State& state, std::size_t moves) const;
  void require_moves(std::size_t moves) const;

  Record record_;
  Line line_;
  std::size_t written_ = 0;  ///< The written_size of the record.
  bool resumed_from_position_ = false;
};

}  // namespace swdb
