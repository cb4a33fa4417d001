#pragma once

#include "engine/state.h"
#include "terminal/painter.h"

namespace swdb::terminal {

/// How much of the table is spelled out. Each takes fewer lines than the one before.
enum class Detail : std::uint8_t {
  everything,  ///< A line for each card in hand and in play.
  hand,        ///< A line for each card in hand.
  bases,       ///< The bases' text; cards as lists.
  lists,
  least,  ///< The row as a list too.
};

/// A table to draw. Only what `table` holds is shown, so give it a view's.
struct Board {
  const State& table;
  Seat near;            ///< Whose side is at the bottom.
  Viewer viewer;        ///< Who is called "you".
  std::string caption;  ///< Beside the turn: the rule set and the opponent.
};

/// What becomes of a card's text that is too long for its line.
enum class Overflow : std::uint8_t {
  clip,
  wrap,  ///< It goes on in its own column.
  pack,  ///< It goes on across the whole table, which takes fewer lines.
};

Lines draw_board(const Painter& paint, const Board& board, Detail detail, int width,
                 Overflow overflow = Overflow::clip);

/// What changes from move to move, for plain lines: hand, cards in play, resources and attack.
Lines draw_summary(const Painter& paint, const Board& board, int width);

/// "Turn 5: Empire".
std::string turn_title(const Painter& paint, int turn_number, Seat turn);

}  // namespace swdb::terminal
