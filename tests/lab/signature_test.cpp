#include "signature.h"

#include <gtest/gtest.h>

#include "cards/card_file.h"
#include "lab/speed.h"
#include "notation/move_text.h"

namespace swdb {
namespace {

std::string bench_signature(Preset preset) {
  constexpr int kGames = 200;
  Signature moves;
  play_at_random(*core_set(), rules_of(preset), kGames, 1,
                 [&](const State& state, Move move) { moves.add(move_text(state, move)); });
  EXPECT_EQ(measure_speed(*core_set(), rules_of(preset), kGames, 1).moves, moves.count());
  return moves.text();
}

TEST(BenchSignature, IsPinned) {
  EXPECT_EQ(bench_signature(Preset::house), "204764 21ec2f063d57c6d7");
  EXPECT_EQ(bench_signature(Preset::official), "207655 24e488e843902c33");
}

}  // namespace
}  // namespace swdb
