#include "lab/training/kernels.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "bots/net/net.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lab/training/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace swdb::training::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;
using net::kHidden;

void add_scaled(float* to, const float* from, float factor, int count) {
  const Floats d;
  const auto scale = hn::Set(d, factor);
  for (int at = 0; at < count; at += static_cast<int>(hn::Lanes(d))) {
    hn::Store(hn::MulAdd(hn::Load(d, from + at), scale, hn::Load(d, to + at)), d, to + at);
  }
}

namespace {

constexpr auto kCap = static_cast<float>(net::kActivationCap);

HWY_INLINE float dot(const float* left, const float* right) {
  const Floats d;
  auto sum = hn::Zero(d);
  for (int at = 0; at < kHidden; at += static_cast<int>(hn::Lanes(d))) {
    sum = hn::MulAdd(hn::Load(d, left + at), hn::Load(d, right + at), sum);
  }
  return hn::GetLane(hn::SumOfLanes(d, sum));
}

HWY_INLINE void sum_rows(const float* table, int width, std::span<const std::uint16_t> rows,
                         float* sums) {
  const Floats d;
  const int lanes = static_cast<int>(hn::Lanes(d));
  for (int at = 0; at < width; at += 4 * lanes) {
    auto first = hn::Zero(d);
    auto second = first;
    auto third = first;
    auto fourth = first;
    for (const int row : rows) {
      const float* const part = table + row * width + at;
      first = hn::Add(first, hn::Load(d, part));
      second = hn::Add(second, hn::Load(d, part + lanes));
      third = hn::Add(third, hn::Load(d, part + 2 * lanes));
      fourth = hn::Add(fourth, hn::Load(d, part + 3 * lanes));
    }
    hn::Store(first, d, sums + at);
    hn::Store(second, d, sums + at + lanes);
    hn::Store(third, d, sums + at + 2 * lanes);
    hn::Store(fourth, d, sums + at + 3 * lanes);
  }
}

}  // namespace

float backpropagate(const Layers& weights, const Layers& gradients, int width,
                    std::span<const std::uint16_t> rows, float target) {
  alignas(64) std::array<float, net::kMaxWidth> first;
  sum_rows(weights.rows, width, rows, first.data());
  std::array<int, net::kMaxWidth + 1> live;
  int live_count = 0;
  for (int unit = 0; unit < width; ++unit) {
    live[live_count] = unit;
    live_count += first[unit] > 0 ? 1 : 0;
  }
  const std::span<const int> live_units(live.data(), live_count);

  alignas(64) std::array<float, kHidden> second;
  std::copy_n(weights.hidden_bias, kHidden, second.begin());
  for (const int unit : live_units) {
    add_scaled(second.data(), weights.hidden + unit * kHidden, std::min(first[unit], kCap),
               kHidden);
  }
  for (float& value : second) value = std::clamp(value, 0.0F, kCap);
  const float chance =
      1 / (1 + std::exp(-dot(second.data(), weights.output) - weights.output[kHidden]));

  const float error = chance - target;
  add_scaled(gradients.output, second.data(), error, kHidden);
  gradients.output[kHidden] += error;
  alignas(64) std::array<float, kHidden> second_error;
  for (int unit = 0; unit < kHidden; ++unit) {
    const bool sloping = second[unit] > 0 && second[unit] < kCap;
    second_error[unit] = sloping ? error * weights.output[unit] : 0;
  }
  add_scaled(gradients.hidden_bias, second_error.data(), 1, kHidden);
  alignas(64) std::array<float, net::kMaxWidth> first_error{};
  for (const int unit : live_units) {
    add_scaled(gradients.hidden + unit * kHidden, second_error.data(), std::min(first[unit], kCap),
               kHidden);
    if (first[unit] < kCap)
      first_error[unit] = dot(weights.hidden + unit * kHidden, second_error.data());
  }
  for (const int row : rows) add_scaled(gradients.rows + row * width, first_error.data(), 1, width);
  return chance;
}

void adam(float* weights, float* gradients, float* means, float* squares, int count,
          const AdamStep& step) {
  const Floats d;
  const auto blend = [&](float memory, auto old, auto fresh) HWY_ATTR {
    return hn::MulAdd(hn::Set(d, memory), old, hn::Mul(hn::Set(d, 1 - memory), fresh));
  };
  // Besides guarding the division, the floor keeps the moments of idle weights from becoming
  // denormal, which is very slow.
  const auto floor = hn::Set(d, 1e-12F);
  for (int at = 0; at < count; at += static_cast<int>(hn::Lanes(d))) {
    const auto gradient = hn::Load(d, gradients + at);
    const auto mean = blend(kMeanMemory, hn::Load(d, means + at), hn::Add(gradient, floor));
    const auto square = blend(kSquareMemory, hn::Load(d, squares + at),
                              hn::MulAdd(gradient, gradient, hn::Set(d, 1e-8F)));
    const auto kept = hn::Mul(hn::Load(d, weights + at), hn::Set(d, 1 - step.decay));
    const auto moved = hn::NegMulAdd(hn::Set(d, step.rate),
                                     hn::Mul(mean, hn::ApproximateReciprocalSqrt(square)), kept);
    hn::Store(hn::Min(hn::Max(moved, hn::Set(d, -step.limit)), hn::Set(d, step.limit)), d,
              weights + at);
    hn::Store(mean, d, means + at);
    hn::Store(square, d, squares + at);
    hn::Store(hn::Zero(d), d, gradients + at);
  }
}

}  // namespace swdb::training::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace swdb::training {

HWY_EXPORT(backpropagate);
HWY_EXPORT(add_scaled);
HWY_EXPORT(adam);

float backpropagate(const Layers& weights, const Layers& gradients, int width,
                    std::span<const std::uint16_t> rows, float target) {
  return HWY_DYNAMIC_DISPATCH(backpropagate)(weights, gradients, width, rows, target);
}

void add_scaled(float* to, const float* from, float factor, int count) {
  HWY_DYNAMIC_DISPATCH(add_scaled)(to, from, factor, count);
}

void adam(float* weights, float* gradients, float* means, float* squares, int count,
          const AdamStep& step) {
  HWY_DYNAMIC_DISPATCH(adam)(weights, gradients, means, squares, count, step);
}

}  // namespace swdb::training
#endif
