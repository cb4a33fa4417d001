#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "notation/replay.h"
#include "study/analysis.h"

namespace swdb {

/// A moment that moved the chance of winning. A decision is rated on what its player knew then.
struct Finding {
  enum class Kind : std::uint8_t {
    missed_win,  ///< A win by force was passed up.
    mistake,     ///< It cost kLeastMistake or more.
    waste,       ///< The turn was ended too soon, which cost little only as the game was one-sided.
    slip,        ///< It cost less than a mistake.
    resignation,  ///< Of a game that was not lost.
    hand,         ///< Luck: the `cards` with which a turn began.
    draw,         ///< Luck: the `cards` that were drawn or shown.
    refill,       ///< Luck: the `cards` that came into the row.
  };

  Kind kind = Kind::mistake;
  std::size_t frame = 0;  ///< The number of moves before it: an index into replay(record).
  int turn = 1;
  Seat seat = Seat::first;
  double before = 0;  ///< The seat's chance with the best play, or before the cards were seen.
  double after = 0;
  std::size_t length = 0;  ///< Of a decision, in moves.
  Course played{};         ///< The decision and the rest of its turn.
  TurnLine better{};
  std::vector<Card> cards{};
  /// The row cards that the opponent purchased in the next turn.
  std::vector<Card> lost_to_opponent{};

  double cost() const { return before - after; }
  bool is_luck() const { return kind >= Kind::hand; }
};
template <>
inline constexpr auto kNames<Finding::Kind> =
    spellings("missed_win", "mistake", "waste", "slip", "resignation", "hand", "draw", "refill");

/// A purchase among the others that were open.
struct Purchase {
  struct Option {
    Card card;
    double chance;  ///< Of the buyer, with this card bought first.
  };

  std::size_t frame = 0;
  int turn = 1;
  Seat seat = Seat::first;
  Card card = Card::none;
  std::vector<Option> options{};  ///< Best first.

  /// From 1.
  int rank() const;
};

struct Review {
  /// The first seat's chance of winning after 0, 1, 2 and so on moves.
  std::vector<double> chances;
  std::vector<Finding> turning_points;  ///< Up to five, in the order of the game.
  std::vector<Finding> mistakes;        ///< Costliest first.
  std::vector<Purchase> purchases;
  PerSeat<double> error;  ///< The chance of winning that a seat's decisions gave away.
  PerSeat<double> luck;   ///< The chance of winning that the cards gave a seat, or took.
  /// Moves that come out differently today, since a card or rule has changed.
  std::size_t unjudged = 0;
};

/// How a seat's chance got from the start to the end: the parts add up.
struct Account {
  double start = 0;
  PerSeat<double> decisions{};
  double luck = 0;
  double rest = 0;  ///< Where the analysis changed its mind.
  double end = 0;
};
Account account_of(const Review& review, Seat seat);

/// The seat that a review speaks to: the only person's, or else the loser's.
Seat pupil_of(const Record& record);

inline constexpr double kLeastMistake = 0.05;
/// With less of a chance than this, resigning gives up nothing worth a word.
inline constexpr double kLostGame = 0.15;

/// Reviews a game a decision at a time, so that the work can be shared out or dropped.
class Reviewer {
 public:
  /// `record` must outlast it. Throws Error if the game is not over.
  explicit Reviewer(const Record& record);
  ~Reviewer();

  bool done() const;
  void step();
  double share_done() const;
  Review result();

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

/// Told the share done, from 0 to 1, after each decision. It returns false to cancel.
using ReviewProgress = std::function<bool(double)>;

/// Takes some seconds. The same record gives the same review. None if it was cancelled. Throws
/// Error if the game is not over, since a review would give away hidden cards.
std::optional<Review> review_game(const Record& record, const ReviewProgress& progress = {});

}  // namespace swdb
