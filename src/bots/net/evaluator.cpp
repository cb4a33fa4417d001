#include "bots/net/evaluator.h"

#include <algorithm>
#include <bit>
#include <cstring>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bots/net/evaluator.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace swdb::net::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Hidden = std::array<std::int32_t, kHidden>;

#if HWY_TARGET != HWY_SCALAR
namespace {

using Shorts = hn::CappedTag<std::int16_t, 32>;
using Ints = hn::Repartition<std::int32_t, Shorts>;

struct Changes {
  std::array<const std::int16_t*, kSlots> added;
  std::array<const std::int16_t*, kSlots> removed;
  int added_count = 0;
  int removed_count = 0;
};

HWY_INLINE void find_changes(const Net& net, const Inputs& inputs, Inputs& before,
                             Changes& changes) {
  const hn::RebindToUnsigned<Shorts> d;
  const std::int16_t* const rows = net.rows.data();
  const std::size_t width = net.width;
  int added = 0;
  int removed = 0;
  for (std::size_t first = 0; first < kSlots; first += hn::Lanes(d)) {
    const auto now = hn::Load(d, &inputs.rows[first]);
    std::array<std::uint8_t, 8> mask{};
    hn::StoreMaskBits(d, hn::Not(hn::Eq(now, hn::Load(d, &before.rows[first]))), mask.data());
    std::uint32_t bits = mask[0] | mask[1] << 8 | mask[2] << 16 | std::uint32_t{mask[3]} << 24;
    for (; bits != 0; bits &= bits - 1) {
      const std::size_t slot = first + std::countr_zero(bits);
      changes.added[added] = rows + inputs.rows[slot] * width;
      added += inputs.rows[slot] != 0 ? 1 : 0;
      changes.removed[removed] = rows + before.rows[slot] * width;
      removed += before.rows[slot] != 0 ? 1 : 0;
    }
    hn::Store(now, d, &before.rows[first]);
  }
  changes.added_count = added;
  changes.removed_count = removed;
}

/// Sums wrap around, so their history leaves no trace in them.
HWY_INLINE void update(int width, const Changes& changes, std::int16_t* sums,
                       std::int16_t* active) {
  const Shorts d;
  const int lanes = static_cast<int>(hn::Lanes(d));
  const auto cap = hn::Set(d, kActivationCap << kActivationBits);
  for (int low = 0, high = lanes; low < width; low += 2 * lanes, high += 2 * lanes) {
    auto first = hn::Load(d, sums + low);
    auto second = hn::Load(d, sums + high);
#pragma GCC unroll 2
    for (const std::int16_t* const row : std::span(changes.added.data(), changes.added_count)) {
      first = hn::Add(first, hn::Load(d, row + low));
      second = hn::Add(second, hn::Load(d, row + high));
    }
#pragma GCC unroll 2
    for (const std::int16_t* const row : std::span(changes.removed.data(), changes.removed_count)) {
      first = hn::Sub(first, hn::Load(d, row + low));
      second = hn::Sub(second, hn::Load(d, row + high));
    }
    hn::Store(first, d, sums + low);
    hn::Store(second, d, sums + high);
    hn::Store(hn::Min(hn::Max(first, hn::Zero(d)), cap), d, active + low);
    hn::Store(hn::Min(hn::Max(second, hn::Zero(d)), cap), d, active + high);
  }
}

HWY_INLINE void multiply(const Net& net, const std::int16_t* active, Hidden& hidden) {
  const Shorts d;
  const Ints wide;
  const int lanes = static_cast<int>(hn::Lanes(wide));
  for (int out = 0; out < kHidden; out += 2 * lanes) {
    auto low = hn::Zero(wide);
    auto low_rest = hn::Zero(wide);
    auto high = hn::Zero(wide);
    auto high_rest = hn::Zero(wide);
    const std::int16_t* weights = net.hidden.data() + 2 * out;
#pragma GCC unroll 4
    for (int unit = 0; unit < net.width; unit += 2) {
      std::int32_t pair = 0;
      std::memcpy(&pair, active + unit, sizeof pair);
      const auto input = hn::BitCast(d, hn::Set(wide, pair));
      low = hn::ReorderWidenMulAccumulate(wide, input, hn::Load(d, weights), low, low_rest);
      high = hn::ReorderWidenMulAccumulate(wide, input, hn::Load(d, weights + 2 * lanes), high,
                                           high_rest);
      weights += 2 * kHidden;
    }
    hn::StoreU(hn::RearrangeToOddPlusEven(low, low_rest), wide, &hidden[out]);
    hn::StoreU(hn::RearrangeToOddPlusEven(high, high_rest), wide, &hidden[out + lanes]);
  }
}

}  // namespace

bool second_layer(const Net& net, const Inputs& inputs, FirstLayer& layer, Hidden& hidden) {
  Changes changes;
  alignas(64) std::array<std::int16_t, kMaxWidth> active;
  find_changes(net, inputs, layer.inputs, changes);
  update(net.width, changes, layer.sums.data(), active.data());
  multiply(net, active.data(), hidden);
  return true;
}
#else
// A single lane cannot hold a pair of inputs: the plain loops serve.
bool second_layer(const Net&, const Inputs&, FirstLayer&, Hidden&) { return false; }
#endif

}  // namespace swdb::net::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace swdb::net {
namespace {

using Hidden = std::array<std::int32_t, kHidden>;
constexpr int kCap = kActivationCap << kActivationBits;

HWY_EXPORT(second_layer);

/// Addition that wraps around as SIMD does, whatever a net file holds.
constexpr std::int32_t wrapping_add(std::int32_t left, std::int32_t right) {
  return static_cast<std::int32_t>(static_cast<std::uint32_t>(left) +
                                   static_cast<std::uint32_t>(right));
}

Score last_layer(const Net& net, const Hidden& hidden) {
  std::int32_t sum = net.output_bias;
  for (int unit = 0; unit < kHidden; ++unit) {
    const int active =
        std::clamp(wrapping_add(hidden[unit], net.hidden_bias[unit]) >> kWeightBits, 0, kCap);
    sum = wrapping_add(sum, static_cast<std::int16_t>(active) * net.output[unit]);
  }
  constexpr int kSurplusBits =
      kActivationBits + kWeightBits - std::countr_zero<unsigned>(kScoreUnit);
  return std::clamp(sum >> kSurplusBits, -kWon / 2, kWon / 2);
}

}  // namespace

Score score_incrementally(const Net& net, const Inputs& inputs, FirstLayer& layer) {
  Hidden hidden;
  if (!HWY_DYNAMIC_DISPATCH(second_layer)(net, inputs, layer, hidden))
    return score_plainly(net, inputs);
  return last_layer(net, hidden);
}

Score score_plainly(const Net& net, const Inputs& inputs) {
  std::array<std::int16_t, kMaxWidth> sums{};
  for (const int row : inputs.rows) {
    if (row == 0) continue;
    for (int unit = 0; unit < net.width; ++unit) {
      sums[unit] = static_cast<std::int16_t>(sums[unit] + net.rows[row * net.width + unit]);
    }
  }
  Hidden hidden{};
  for (int unit = 0; unit < net.width; ++unit) {
    const int active = std::clamp<int>(sums[unit], 0, kCap);
    for (int out = 0; active > 0 && out < kHidden; ++out) {
      hidden[out] = wrapping_add(hidden[out], active * net.hidden[hidden_index(unit, out)]);
    }
  }
  return last_layer(net, hidden);
}

double chance_of(Score score) {
  // exp(-x) as (exp(-x / 256))^256, the root from its series: libraries' exp differ in the last
  // bit.
  const double x = -static_cast<double>(score) / kScoreUnit / 256;
  double power = 1 + x * (1 + x / 2 * (1 + x / 3 * (1 + x / 4)));
  for (int squaring = 0; squaring < 8; ++squaring) power *= power;
  return 1 / (1 + power);
}

}  // namespace swdb::net
#endif
