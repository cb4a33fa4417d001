#include "workshop/trial.h"

#include <gtest/gtest.h>

#include "cards/card_file.h"

namespace swdb::workshop {
namespace {

Trial run(const std::string& changes, int games) {
  Trial trial(parse_card_set("extends = 'core'\n" + changes, "test"), {}, 1, games);
  while (!trial.done()) trial.step();
  return trial;
}

Estimate shift(const Trial& trial) {
  return difference(trial.custom().first_wins.share(), trial.original().first_wins.share());
}

TEST(Trial, SeesALopsidedSetAndNoChangeInAPlainOne) {
  EXPECT_GT(shift(run("[cards.stormtrooper]\nattack = 12", 60)).low, 0.1);
  const Estimate none = shift(run("", 60));
  EXPECT_LT(none.low, 0);
  EXPECT_GT(none.high, 0);
}

TEST(Trial, CountsPurchases) {
  const Trial trial = run("", 20);
  const auto purchased = [](const Outcomes& outcomes, const char* id) {
    return outcomes.purchases[index_of(outcomes.cards->at(id))].games;
  };
  EXPECT_EQ(purchased(trial.custom(), "stormtrooper").hits, 0);
  EXPECT_EQ(purchased(trial.custom(), "stormtrooper").tries, 20);
  EXPECT_GT(purchased(trial.custom(), "tie-fighter").hits, 0);
}

TEST(Trial, GivesUpAGameThatCannotEnd) {
  const Trial trial =
      run("[cards.lothal]\nhit_points = 50\nconstant.shield = 50\n"
          "[cards.dantooine]\nhit_points = 50\nconstant.shield = 50",
          2);
  EXPECT_EQ(trial.custom().games, 2);
  EXPECT_EQ(trial.custom().first_wins.tries, 0);
  EXPECT_EQ(trial.original().first_wins.tries, 2);
}

TEST(Trial, TheIntervalOfADifferenceIsNewcombes) {
  // 56 of 70 against 48 of 80: the Wilson intervals are 0.692 to 0.877 and 0.490 to 0.700.
  Tally one;
  Tally other;
  for (int game = 0; game < 70; ++game) one.add(game < 56 ? 1 : 0, 1);
  for (int game = 0; game < 80; ++game) other.add(game < 48 ? 1 : 0, 1);
  const Estimate estimate = difference(one.share(), other.share());
  EXPECT_NEAR(estimate.low, 0.0524, 1e-4);
  EXPECT_NEAR(estimate.high, 0.3339, 1e-4);
}

}  // namespace
}  // namespace swdb::workshop
