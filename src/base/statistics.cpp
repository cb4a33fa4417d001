#include "base/statistics.h"

#include <algorithm>
#include <cmath>

namespace swdb {
namespace {

constexpr double kZ95 = 1.959964;

double real(std::int64_t count) { return static_cast<double>(count); }

}  // namespace

Estimate Estimate::normal(double value, double variance) {
  const double margin = kZ95 * std::sqrt(variance);
  return {value, value - margin, value + margin};
}

void Tally::add(std::int64_t new_hits, std::int64_t new_tries) {
  *this += {new_hits, new_tries, new_hits * new_hits, new_hits * new_tries, new_tries * new_tries};
}

Tally& Tally::operator+=(const Tally& other) {
  hits += other.hits;
  tries += other.tries;
  hits_squared += other.hits_squared;
  hits_by_tries += other.hits_by_tries;
  tries_squared += other.tries_squared;
  return *this;
}

double Tally::rate() const { return tries == 0 ? 0 : real(hits) / real(tries); }

double Tally::variance() const {
  if (tries == 0) return 0;
  const double p = rate();
  const double spread =
      real(hits_squared) - 2 * p * real(hits_by_tries) + p * p * real(tries_squared);
  return std::max(spread, 0.0) / (real(tries) * real(tries));
}

Estimate Tally::share() const {
  if (tries == 0) return {0, 0, 1};
  const double p = rate();
  // How many independent tries these are worth. If all or none hit, the spread says nothing, and
  // the tries of each add() are taken to be one.
  double n = real(tries);
  if (hits == 0 || hits == tries) {
    n *= real(tries) / real(tries_squared);
  } else if (variance() > 0) {
    n = std::min(n, p * (1 - p) / variance());
  }
  const double pull = kZ95 * kZ95 / n;
  const double centre = (p + pull / 2) / (1 + pull);
  const double margin = std::sqrt(pull * p * (1 - p) + pull * pull / 4) / (1 + pull);
  return {p, std::clamp(centre - margin, 0.0, p), std::clamp(centre + margin, p, 1.0)};
}

}  // namespace swdb
