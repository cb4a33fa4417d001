#pragma once

#include <array>

#include "terminal/board.h"
#include "terminal/console.h"

namespace swdb::terminal {

/// The parts of a screen, from the top: the board, the log, and what is asked.
struct Screen {
  Board board;
  Lines log;
  int fresh_lines = 0;  ///< The last lines of the log, which have not been read yet.
  /// What is asked, at length and in short.
  std::array<Lines, 2> footers;
};

struct Composed {
  Lines lines;
  bool shows_fresh = false;  ///< All the fresh lines of the log are there.
};

/// Fills `room` with as much detail as fits.
Composed compose(const Painter& paint, const Screen& screen, Size room);

}  // namespace swdb::terminal
