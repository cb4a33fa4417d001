#pragma once

#include <cstdint>

namespace swdb {

/// An estimate with its 95% interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;

  static Estimate normal(double value, double variance);
};

/// Sums for estimating hits per try. The tries within one add() may hang together, as those of two
/// games with one deal do; the intervals allow for that. Whole numbers only, so that parts add up
/// to the same in any order.
struct Tally {
  std::int64_t hits = 0;
  std::int64_t tries = 0;
  std::int64_t hits_squared = 0;
  std::int64_t hits_by_tries = 0;
  std::int64_t tries_squared = 0;

  void add(std::int64_t new_hits, std::int64_t new_tries);
  Tally& operator+=(const Tally& other);
  bool operator==(const Tally&) const = default;

  /// Hits per try; 0 with no tries.
  double rate() const;
  /// Of rate(), from the spread between the calls of add().
  double variance() const;

  /// For a try that hits at most once: Wilson's interval, never narrower than independent tries
  /// would make it.
  Estimate share() const;
  Estimate mean() const { return Estimate::normal(rate(), variance()); }
};

}  // namespace swdb
