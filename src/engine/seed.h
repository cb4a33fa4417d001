#pragma once

#include <cstdint>

namespace swdb {

/// Decides every shuffle of a game. 128 bits are too many to search for from the cards seen.
struct Seed {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  bool operator==(const Seed&) const = default;
};

/// The random numbers of one shuffle: SipHash-1-3 of a counter, keyed with the seed, so that the
/// cards of one shuffle say nothing about any other. Records depend on it: it must never change.
class Stream {
 public:
  /// The `count`th stream of those for `purpose`.
  Stream(Seed seed, int purpose, int count);

  int below(int bound);

 private:
  Seed seed_;
  std::uint64_t counter_;
  std::uint64_t bits_ = 0;
  bool half_left_ = false;
};

}  // namespace swdb
