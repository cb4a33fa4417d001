#pragma once

#include "study/lines.h"
#include "study/review.h"

// Judging one decision, from the view of whoever made it.

namespace swdb {

struct Verdict {
  Opening best;
  double chance = 0;  ///< With the best play.
  double cost = 0;    ///< What the play that was made falls short of that.
  /// What the net's first choice falls short of it. A chance by play-outs counts on that choice.
  double gain = 0;
  bool wasteful = false;  ///< It ended the turn while far better odds were to be had.
  /// If it was a purchase: all that could be bought, each with its chance less that of the best.
  std::vector<Purchase::Option> purchases{};
};

Verdict judge(Planner& planner, const View& view, const Opening& played, std::uint64_t seed);

/// The mover's chance after `played`, as closely as judge() rates a suspect.
double chance_after(Planner& planner, const View& view, const Opening& played, std::uint64_t seed);

}  // namespace swdb
