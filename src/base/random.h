#pragma once

#include <cstdint>
#include <utility>

namespace swdb {

/// SplitMix64's finaliser: spreads every bit of `value` over the whole word.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

/// A seed for the `index`th of many things that hang on one `seed`.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
  return scramble(scramble(seed + 0x9e3779b97f4a7c15) ^ (index * 0xd1342543de82ef95 + 1));
}

/// Maps 32 random bits to [0, bound).
constexpr int reduce(std::uint32_t bits, int bound) {
  return static_cast<int>((std::uint64_t{bits} * static_cast<std::uint64_t>(bound)) >> 32);
}

/// A fast generator for bots and experiments, alike on every platform. It keeps no secrets.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(scramble(seed)) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }
  constexpr int below(int bound) { return reduce(static_cast<std::uint32_t>(next() >> 32), bound); }
  /// Uniform in [0, 1).
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  std::uint64_t state_;
};

/// Fisher-Yates. std::shuffle differs between standard libraries.
template <class Range, class Generator>
void shuffle(Range& items, Generator& generator) {
  for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
    std::swap(items[last], items[generator.below(last + 1)]);
  }
}

}  // namespace swdb
