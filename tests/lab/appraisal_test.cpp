#include "lab/appraisal.h"

#include <gtest/gtest.h>

#include "cards/card_file.h"

namespace swdb {
namespace {

TEST(Appraisal, RanksVaderOverAPilotAndCountsOnlyWhatASeatMayBuy) {
  const MatchPlan plan{.cards = core_set(), .games = 20};
  const BotFactory easy = [] { return make_bot("easy", core_set()); };
  const Appraisal appraisal = appraise(plan, easy, easy);
  EXPECT_EQ(appraisal.match, play_match(plan, easy, easy));

  const auto worth = [&](Seat seat, std::string_view id) {
    return appraisal.cards[seat][index_of(core_set()->at(id))];
  };
  const StagedWorth vader = worth(Seat::first, "darth-vader");
  const StagedWorth pilot = worth(Seat::first, "outer-rim-pilot");
  EXPECT_EQ(vader[0].turns, 4 * plan.games);
  EXPECT_GT(vader[0].mean_gain(), pilot[0].mean_gain() + 0.1);
  EXPECT_GT(vader[0].mean_gain(), vader[2].mean_gain());
  // `easy` buys Pilots only until it has lost a base.
  EXPECT_GT(pilot[0].bought, 0);
  EXPECT_GT(pilot[2].affordable, 0);
  EXPECT_EQ(pilot[2].bought, 0);
  EXPECT_EQ(worth(Seat::second, "darth-vader"), StagedWorth{});
}

}  // namespace
}  // namespace swdb
