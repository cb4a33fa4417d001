#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/words.h"
#include "notation/move_text.h"

// Long arithmetic on 32-bit limbs, most significant first: not every compiler has 128-bit integers.

namespace swdb {
namespace {

using Limbs = std::array<std::uint64_t, 4>;
constexpr std::uint64_t kLimb = std::uint64_t{1} << 32;

}  // namespace

std::string seed_text(Seed seed) {
  Limbs limbs{seed.high / kLimb, seed.high % kLimb, seed.low / kLimb, seed.low % kLimb};
  std::string digits;
  do {
    std::uint64_t rest = 0;
    for (std::uint64_t& limb : limbs) {
      limb += rest * kLimb;
      rest = limb % 10;
      limb /= 10;
    }
    digits.insert(digits.begin(), static_cast<char>('0' + rest));
  } while (limbs != Limbs{});
  return digits;
}

Seed parse_seed(std::string_view text) {
  Limbs limbs{};
  bool good = !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
  for (std::size_t place = 0; good && place < text.size(); ++place) {
    std::uint64_t carry = text[place] - '0';
    std::for_each(limbs.rbegin(), limbs.rend(), [&](std::uint64_t& limb) {
      limb = limb * 10 + carry;
      carry = limb / kLimb;
      limb %= kLimb;
    });
    good = carry == 0;
  }
  if (!good)
    throw Error(tr("a seed must be a whole number from 0 to 2^128 - 1, not {}", quote(text)));
  return {.low = limbs[2] * kLimb + limbs[3], .high = limbs[0] * kLimb + limbs[1]};
}

}  // namespace swdb
