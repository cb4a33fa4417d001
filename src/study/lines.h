#pragma once

#include <span>

#include "bots/planner.h"
#include "study/analysis.h"

// The parts of the analysis that the review uses too: making lines, and playing them off.

namespace swdb {

/// The moves with which a line or a decision begins.
using Opening = std::vector<Move>;

/// How much to play out.
struct Trial {
  /// After the mover's own. If there are any, every other world stops a turn sooner, since the net
  /// may favour whoever has just ended a turn.
  int more_turns;
  int worlds;
  int work;  ///< No further world is sampled after so much.
};

/// The mover's chance after each opening, by `master`'s play-outs. All meet the same worlds, so
/// most of the luck cancels from their differences.
std::vector<double> play_off(Planner& planner, const View& view, std::span<const Opening> openings,
                             const Trial& trial, std::uint64_t seed);

/// At most `most` of the sensible plays, the net's favourite first.
std::vector<Opening> shortlist(Planner& planner, const State& world, int most);

/// The line that begins with `opening` and goes on as the net would. It has no chance yet.
TurnLine line_from(Planner& planner, const State& world, const Opening& opening);

/// The line that wins by force in this turn, if there is one.
std::optional<TurnLine> winning_line(const State& world);

/// A world that agrees with the view, for work that looks at no hidden card.
State any_world(const View& view);

}  // namespace swdb
