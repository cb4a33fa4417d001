#pragma once

#include "challenge/puzzles/collection.h"
#include "lab/match.h"

// Finding puzzles in games between bots.

namespace swdb {

struct MinedPuzzle {
  json::object sketch{};
  std::string faction{};
  double tries = 0;  ///< See tries_to_win().
  /// The cards whose abilities its solution uses, and those that it purchases or attacks.
  std::vector<std::string> themes{};
};

/// The puzzle in a table at which a turn's actions begin, if there is one: one list of moves wins
/// however the hidden cards lie, and the routine does not. It is judged as its sketch reads back.
std::optional<MinedPuzzle> puzzle_at(const State& table);

/// Those of a match of `bot` against itself, in the order of its games.
std::vector<MinedPuzzle> mine_puzzles(MatchPlan plan, const BotFactory& bot);

/// Up to `each` of every grade for every faction, with themes as different as can be, the easiest
/// first.
std::vector<MinedPuzzle> select_puzzles(std::vector<MinedPuzzle> found, int each);

/// Its line of data/puzzles.txt.
std::string puzzle_line(const MinedPuzzle& puzzle);

}  // namespace swdb
