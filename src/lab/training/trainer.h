#pragma once

#include <functional>

#include "lab/training/subject.h"

namespace swdb::training {

/// All that decides, with its subject, what a training comes to. The number of threads does not.
struct Recipe {
  std::int64_t games = 1'500'000;
  std::uint64_t seed = 1;
  double rate = 0.003;  ///< Adam's, at the start.
  double lambda = 0.8;
  double exploration = 0.06;

  bool operator==(const Recipe&) const = default;
};

/// Self-play and learning, in rounds. While one thread learns from a round's games the others
/// already play the next, so no thread waits, and none affects the result.
class Trainer {
 public:
  Trainer(SubjectPtr subject, const Recipe& recipe);

  /// Plays and learns until `games` are done in all, calling `tick` after each round. Returns the
  /// mean squared distance of the net from its targets.
  double advance_to(std::int64_t games, int threads, const std::function<void()>& tick);

  std::int64_t games_done() const { return games_done_; }
  net::Net net() const;

  void save(ByteWriter& writer) const;
  void load(ByteReader& reader);

 private:
  double progress() const;
  double learn(const std::vector<Samples>& games);

  SubjectPtr subject_;
  Recipe recipe_;
  Learner learner_;
  std::int64_t games_done_ = 0;
};

}  // namespace swdb::training
