#pragma once

#include "bots/planner.h"
#include "lab/training/samples.h"

namespace swdb::training {

struct SelfPlaySettings {
  double lambda = 0.8;        ///< How much of a target comes from beyond the next decision.
  double exploration = 0.05;  ///< The share of decisions that try another play than the best.
};

/// Plays one game against itself, under rules drawn from the seed, and returns its TD(lambda)
/// targets.
Samples play_for_samples(Planner& planner, const CardSet& cards, const SelfPlaySettings& settings,
                         std::uint64_t seed);

}  // namespace swdb::training
