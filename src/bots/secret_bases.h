#pragma once

#include "bots/planner.h"

namespace swdb {

/// Picks a secret reserve. Before any card is dealt the net has too little to go on, so it plays
/// some games with every base at hand, and the bases that it turns to most are taken.
class ReservePicker {
 public:
  Move choose(const State& state, const MoveList& legal, Planner& planner);

 private:
  std::optional<Rules> tried_under_;
  std::array<int, kMaxCardTypes + 1> picks_{};
};

}  // namespace swdb
