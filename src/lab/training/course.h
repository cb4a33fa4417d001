#pragma once

#include <filesystem>
#include <vector>

#include "base/statistics.h"
#include "lab/training/trainer.h"

namespace swdb::training {

/// How the net stood after one stage.
struct Milestone {
  std::int64_t games = 0;
  double error = 0;  ///< The mean squared distance from its targets.
  Tally against_best;
  Tally against_easy;
  bool became_best = false;
};

/// A training in stages. After each, the net plays the best one so far and takes its
/// place unless it is clearly weaker.
class Course {
 public:
  Course(SubjectPtr subject, const Recipe& recipe);
  /// Goes on from a checkpoint, by the recipe in it. Throws Error if it is damaged, or was made
  /// for another subject. `subject` is told the width of the checkpoint's net.
  static Course resume(const std::function<SubjectPtr(int width)>& subject,
                       std::string_view checkpoint);

  bool finished() const { return trainer_.games_done() >= recipe_.games; }
  /// `tick` is told now and then how many games are done.
  const Milestone& run_stage(int threads, const std::function<void(std::int64_t)>& tick);

  const Recipe& recipe() const { return recipe_; }
  std::int64_t games_done() const { return trainer_.games_done(); }
  const std::vector<Milestone>& milestones() const { return milestones_; }
  const net::Net& best() const { return *best_; }
  std::string checkpoint() const;

 private:
  SubjectPtr subject_;
  Recipe recipe_;
  Trainer trainer_;
  std::shared_ptr<const net::Net> best_;
  std::vector<Milestone> milestones_;
};

}  // namespace swdb::training
