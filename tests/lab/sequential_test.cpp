#include "lab/sequential.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "cards/card_file.h"

namespace swdb {
namespace {

SequentialTest test_of(const char* first, const char* second, int threads) {
  return play_until_clear(
      {.cards = core_set(), .threads = threads}, [=] { return make_bot(first, core_set()); },
      [=] { return make_bot(second, core_set()); }, {.low = 0.5, .high = 0.6});
}

TEST(SequentialTest, StopsEarlyAtTheSameGameOnAnyThreads) {
  const SequentialTest alone = test_of("normal", "easy", 1);
  EXPECT_EQ(alone.verdict(), Verdict::high);
  EXPECT_LT(alone.match.games, 300);
  EXPECT_EQ(test_of("normal", "easy", 3).match, alone.match);
  EXPECT_EQ(test_of("easy", "easy", 1).verdict(), Verdict::low);
}

TEST(SequentialTest, ErrsAboutOneTimeInTwenty) {
  constexpr int kRuns = 1000;
  Random random(1);
  for (const auto& [rate, wrong] : {std::pair(0.5, Verdict::high), {0.55, Verdict::low}}) {
    int errors = 0;
    for (int run = 0; run < kRuns; ++run) {
      SequentialTest test{{.low = 0.5, .high = 0.55}};
      while (test.verdict() == Verdict::open) {
        int wins = 0;
        for (int game = 0; game < 2; ++game) wins += random.unit() < rate ? 1 : 0;
        test.match.first_wins.add(wins, 2);
      }
      errors += test.verdict() == wrong ? 1 : 0;
    }
    EXPECT_NEAR(errors, kRuns / 20.0, 22) << rate;
  }
}

}  // namespace
}  // namespace swdb
