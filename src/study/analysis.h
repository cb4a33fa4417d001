#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/view.h"

// The one analysis under hints, reviews and the analysis board. It is handed a view, never a state,
// and its budgets count positions, so the same view always gets the same answer.

namespace swdb {

/// Some of one seat's moves, each with the table that it was made on.
struct Course {
  std::vector<Move> moves;
  std::vector<State> tables;  ///< One more than the moves: the last is where they lead.

  /// The moves from `first` up to `last`, in the protocol's spelling.
  std::vector<std::string> texts(std::size_t first, std::size_t last) const;
};

/// One way to play the rest of a turn.
struct TurnLine {
  /// As far as the cards in sight tell. The hidden cards in its tables are made up.
  Course plan;
  /// So many of the plan's moves can be played in any world: up to the end of the turn, or to a
  /// move that shows a new card or asks the opponent. The others are what will probably follow.
  std::size_t sure = 0;
  /// So many of those can be made in one go. The others, of a win, wait for the opponent's answer.
  std::size_t unbroken = 0;
  /// So many of those make one gesture, which may not go on after a move that shows a new card.
  std::size_t at_once = 0;
  double chance = 0;    ///< Of the seat that moves, with good play from there on.
  bool forced = false;  ///< It leads to a win in this turn, whatever is drawn or answered.
  bool wins = false;    ///< And the sure moves are all that it takes.

  /// The sure moves, in the protocol's spelling.
  std::vector<std::string> texts() const { return plan.texts(0, sure); }
};

struct Analysis {
  double chance = 0;            ///< Of the view's seat: that of the best line.
  std::vector<TurnLine> lines;  ///< Best first. None after the end.
};

/// One serves one thread at a time. Any call may throw Stopped: see bots/stop.h.
class Analyst {
 public:
  explicit Analyst(const CardSetPtr& cards);
  ~Analyst();
  Analyst(const Analyst&) = delete;
  Analyst& operator=(const Analyst&) = delete;

  /// The net's chance that the view's seat wins, whoever must move, in well under a millisecond.
  /// 0 or 1 after the end.
  double win_chance(const View& view);

  /// Up to five different lines for the view's seat, which must be the one to move unless the game
  /// is over; just one if it wins by force. It takes about a tenth of a second.
  Analysis analyse(const View& view);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace swdb
