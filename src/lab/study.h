#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lab/balance.h"
#include "lab/sequential.h"

namespace swdb {

inline constexpr std::int64_t kMaxStudyGames = 1'000'000'000;
inline constexpr int kMaxShards = 100'000;
inline constexpr int kMaxTurnLimit = 10'000;

/// A match between two named bots, or one shard of it, with its outcome.
struct Study {
  std::string first;
  std::string second;
  MatchPlan plan;
  bool experiment = true;
  Balance balance;
  double seconds = 0;
  std::optional<SequentialTest> test{};
};

/// The result as one line of JSON.
std::string summary_text(const Study& study);
/// The same line, with all that merging needs.
std::string shard_text(const Study& study);

/// Adds up shards one at a time, in any order. Throws Error with the cause.
class ShardMerger {
 public:
  /// `text` holds one or more shards, a line each. `source` names it in errors.
  void add(std::string_view text, std::string_view source);

  /// What one run would have given, but for `seconds`, which is the sum.
  const Study& whole() const;

 private:
  void add_shard(std::string_view text);

  Study whole_;
  std::string identity_;  ///< What all shards must agree on.
  std::vector<bool> seen_;
};

}  // namespace swdb
