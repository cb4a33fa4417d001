#include "engine/seed.h"

#include <bit>

#include "base/random.h"

namespace swdb {
namespace {

std::uint64_t sip_hash(Seed key, std::uint64_t word) {
  std::uint64_t v0 = key.low ^ 0x736f6d6570736575;
  std::uint64_t v1 = key.high ^ 0x646f72616e646f6d;
  std::uint64_t v2 = key.low ^ 0x6c7967656e657261;
  std::uint64_t v3 = key.high ^ 0x7465646279746573;
  const auto round = [&] {
    v0 += v1;
    v1 = std::rotl(v1, 13) ^ v0;
    v0 = std::rotl(v0, 32);
    v2 += v3;
    v3 = std::rotl(v3, 16) ^ v2;
    v0 += v3;
    v3 = std::rotl(v3, 21) ^ v0;
    v2 += v1;
    v1 = std::rotl(v1, 17) ^ v2;
    v2 = std::rotl(v2, 32);
  };
  const auto absorb = [&](std::uint64_t block) {
    v3 ^= block;
    round();
    v0 ^= block;
  };
  absorb(word);
  absorb(std::uint64_t{sizeof word} << 56);
  v2 ^= 0xff;
  round();
  round();
  round();
  return v0 ^ v1 ^ v2 ^ v3;
}

}  // namespace

Stream::Stream(Seed seed, int purpose, int count)
    : seed_(seed),
      counter_(static_cast<std::uint64_t>(purpose) << 56 | static_cast<std::uint64_t>(count)
                                                               << 24) {}

int Stream::below(int bound) {
  bits_ = half_left_ ? bits_ >> 32 : sip_hash(seed_, counter_++);
  half_left_ = !half_left_;
  return reduce(static_cast<std::uint32_t>(bits_), bound);
}

}  // namespace swdb
