#include "bots/net/evaluator.h"

#include <algorithm>
#include <bit>
#include <cstring>

// Highway compiles this file once for each instruction set. Vectors whose length is not known until
// the program runs cannot be kept in arrays, and NEON serves on the processors that have them.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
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
using Bytes = hn::Repartition<std::uint8_t, Shorts>;
constexpr int kLanes = hn::MaxLanes(Shorts());
/// As many units as stay in registers while all their changes are added up.
constexpr int kLongRun = std::min(8 * kLanes, 2 * kWidthStep);
constexpr int kShortRun = std::min(kLongRun, kWidthStep);

struct Change {
  const std::int16_t* added;
  const std::int16_t* removed;
};

template <class Tag>
HWY_INLINE std::uint64_t bits_of([[maybe_unused]] Tag tag, hn::Mask<Tag> mask) {
#if HWY_TARGET == HWY_WASM
  // Highway 1.0 does by multiplying what these do in one step.
  return sizeof(hn::TFromD<Tag>) == 1 ? wasm_i8x16_bitmask(mask.raw) : wasm_i32x4_bitmask(mask.raw);
#else
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
#endif
}

/// An empty slot names the row of zeros, which is quicker to add than to test for.
HWY_INLINE int find_changes(const Net& net, const Inputs& inputs, Inputs& before, Change* changes) {
  constexpr int kHalfWord = 32;
  const hn::RebindToUnsigned<Shorts> d;
  const Bytes bytes;
  const auto same_at = [&](int slot) HWY_ATTR {
    const auto same = hn::Eq(hn::Load(d, &inputs.rows[slot]), hn::Load(d, &before.rows[slot]));
    return hn::BitCast(bytes, hn::VecFromMask(d, same));
  };
  const std::int16_t* const rows = net.rows.data();
  const std::size_t width = net.width;
  int count = 0;
  for (int first = 0; first < kSlots; first += 2 * kHalfWord) {
    // Two runs of slots take turns in the bytes of one mask: a mask of 16-bit lanes needs `pext`,
    // which takes some processors longer than all the rest.
    std::uint64_t same = 0;
#pragma GCC unroll 4
    for (int at = 0; at < kHalfWord; at += kLanes) {
      const auto both = hn::OddEven(same_at(first + kHalfWord + at), same_at(first + at));
      same |= bits_of(bytes, hn::MaskFromVec(both)) << 2 * at;
    }
    for (std::uint64_t bits = ~same; bits != 0; bits &= bits - 1) {
      const unsigned bit = std::countr_zero(bits);
      const std::size_t slot = first + bit / 2 + bit % 2 * kHalfWord;
      changes[count++] = {rows + inputs.rows[slot] * width, rows + before.rows[slot] * width};
      before.rows[slot] = inputs.rows[slot];
    }
  }
  return count;
}

/// Sums wrap around, so their history leaves no trace in them.
template <int Units>
HWY_INLINE void update(int first, std::span<const Change> changes, std::int16_t* sums,
                       std::int16_t* active) {
  constexpr int kVectors = Units / kLanes;
  const Shorts d;
  hn::Vec<Shorts> run[kVectors];
#pragma GCC unroll 8
  for (int part = 0; part < kVectors; ++part) run[part] = hn::Load(d, sums + first + part * kLanes);
  for (const Change& change : changes) {
#pragma GCC unroll 8
    for (int part = 0; part < kVectors; ++part) {
      const int at = first + part * kLanes;
      run[part] = hn::Sub(hn::Add(run[part], hn::Load(d, change.added + at)),
                          hn::Load(d, change.removed + at));
    }
  }
  const auto cap = hn::Set(d, kActivationCap << kActivationBits);
#pragma GCC unroll 8
  for (int part = 0; part < kVectors; ++part) {
    const int at = first + part * kLanes;
    hn::Store(run[part], d, sums + at);
    hn::Store(hn::Min(hn::Max(run[part], hn::Zero(d)), cap), d, active + at);
  }
}

/// Most units are at rest, so it goes through only the pairs in which one is not.
HWY_INLINE void multiply(const Net& net, const std::int16_t* active, Hidden& hidden) {
  constexpr int kVectors = 2 * kHidden / kLanes;
  const Shorts d;
  const Ints wide;
  hn::Vec<Ints> sums[kVectors];
  hn::Vec<Ints> rests[kVectors];
#pragma GCC unroll 8
  for (int part = 0; part < kVectors; ++part) sums[part] = rests[part] = hn::Zero(wide);
  for (int first = 0; first < net.width; first += 2 * kWidthStep) {
    std::uint64_t pairs = 0;
    for (int at = 0; at < std::min(2 * kWidthStep, net.width - first); at += kLanes) {
      const auto units = hn::BitCast(wide, hn::Load(d, active + first + at));
      pairs |= bits_of(wide, hn::Gt(units, hn::Zero(wide))) << at / 2;
    }
    for (; pairs != 0; pairs &= pairs - 1) {
      const int unit = first + 2 * std::countr_zero(pairs);
      std::int32_t pair = 0;
      std::memcpy(&pair, active + unit, sizeof pair);
      const auto input = hn::BitCast(d, hn::Set(wide, pair));
      const std::int16_t* const weights = net.head.hidden.data() + unit * kHidden;
#pragma GCC unroll 8
      for (int part = 0; part < kVectors; ++part) {
        sums[part] = hn::ReorderWidenMulAccumulate(
            wide, input, hn::Load(d, weights + part * kLanes), sums[part], rests[part]);
      }
    }
  }
#pragma GCC unroll 8
  for (int part = 0; part < kVectors; ++part) {
    hn::StoreU(hn::RearrangeToOddPlusEven(sums[part], rests[part]), wide,
               &hidden[part * kLanes / 2]);
  }
}

}  // namespace

bool second_layer(const Net& net, const Inputs& inputs, FirstLayer& layer, Hidden& hidden) {
  std::array<Change, kSlots> room;
  const std::span changes(room.data(), find_changes(net, inputs, layer.inputs, room.data()));
  alignas(64) std::array<std::int16_t, kMaxWidth> active;
  int first = 0;
  for (; first + kLongRun <= net.width; first += kLongRun)
    update<kLongRun>(first, changes, layer.sums.data(), active.data());
  if (first < net.width) update<kShortRun>(first, changes, layer.sums.data(), active.data());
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
  std::int32_t sum = net.head.output_bias;
  for (int unit = 0; unit < kHidden; ++unit) {
    const int active =
        std::clamp(wrapping_add(hidden[unit], net.head.hidden_bias[unit]) >> kWeightBits, 0, kCap);
    sum = wrapping_add(sum, static_cast<std::int16_t>(active) * net.head.output[unit]);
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
      hidden[out] = wrapping_add(hidden[out], active * net.head.hidden[hidden_index(unit, out)]);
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
