#include "study/career.h"

#include <gmock/gmock.h>

#include "base/random.h"
#include "bots/bot.h"

namespace swdb {
namespace {

using testing::ElementsAre;
using testing::Field;

std::vector<RatedGame> run_against(std::string_view level, int wins, int losses) {
  std::vector<RatedGame> games;
  for (int game = 0; game < wins + losses; ++game) {
    const bool won = (game + 1) * wins / (wins + losses) > game * wins / (wins + losses);
    games.push_back({rung_of(level)->rating, won});
  }
  return games;
}

TEST(Rating, HasARungForEachLevelInItsOrder) {
  std::vector<std::string> levels;
  for (const Rung& rung : ladder()) levels.emplace_back(rung.level);
  EXPECT_EQ(levels, bot_levels());
  EXPECT_TRUE(std::ranges::is_sorted(ladder(), {}, &Rung::rating));
}

TEST(Rating, SuggestsTheLevelThatGivesAnEvenGame) {
  EXPECT_EQ(rate({}).next_opponent().level, kDefaultLevel);
  for (const Rung& rung : ladder()) {
    const Rating rating = rate(run_against(rung.level, 40, 40));
    EXPECT_NEAR(rating.points, rung.rating, 25);
    EXPECT_EQ(rating.next_opponent().level, rung.level);
  }
  EXPECT_EQ(rate(run_against("normal", 0, 3)).next_opponent().level, "easy");
  EXPECT_EQ(rate(run_against("normal", 5, 0)).next_opponent().level, "hard");
}

TEST(Rating, StaysFiniteAfterThousandsOfWinsOrLosses) {
  EXPECT_GT(rate(run_against("master", 3000, 0)).points, ladder().back().rating + 400);
  EXPECT_LT(rate(run_against("easy", 0, 3000)).points, ladder().front().rating - 400);
}

TEST(Rating, GoesByTheLaterGamesMoreThanTheEarlier) {
  std::vector<RatedGame> games = run_against("hard", 0, 40);
  std::ranges::copy(run_against("hard", 40, 0), std::back_inserter(games));
  EXPECT_GT(rate(games).points, rung_of("hard")->rating + 80);
}

TEST(Rating, HoldsTheTruthInItsMarginForPlayersWhoTakeItsAdvice) {
  constexpr int kPlayers = 100;
  Random random{1};
  int covered = 0;
  for (int player = 0; player < kPlayers; ++player) {
    const int truth = 800 + 10 * player;
    std::vector<RatedGame> games;
    while (games.size() < 20) {
      const int rival = rate(games).next_opponent().rating;
      games.push_back({rival, random.below(1000) < 1000 * expected_score(truth, rival)});
    }
    const Rating rating = rate(games);
    EXPECT_LT(rating.margin, 300);
    covered += std::abs(rating.points - truth) <= rating.margin ? 1 : 0;
  }
  EXPECT_GE(covered, 90);
}

PastGame fair_game(int ended, Scorecard scorecard = {}) {
  return {.id = std::to_string(ended),
          .ended = ended,
          .counted = Counted::fair,
          .won = true,
          .turns = 14,
          .opponent = "hard",
          .faction = "rebel",
          .rules = "house",
          .scorecard = std::move(scorecard)};
}

TEST(Career, CountsHelpedAndOtherGamesApart) {
  std::vector<PastGame> games(5, fair_game(1));
  games[1].counted = Counted::helped;
  games[2].counted = Counted::other;
  games[3].opponent = "human";
  games[4].won = false;
  games[4].faction = "empire";
  const Career career = career_of(games);
  EXPECT_EQ(career.total.fair.won, 2);
  EXPECT_EQ(career.total.fair.lost, 1);
  EXPECT_EQ(career.total.helped.won, 1);
  EXPECT_EQ(career.other_games, 1);
  EXPECT_EQ(career.rated_games, 2);
  EXPECT_EQ(career.reviewed.size(), 3);
  EXPECT_EQ(career.by_opponent.back().id, "human");
  EXPECT_THAT(career.by_faction,
              ElementsAre(Field(&ResultRow::id, "rebel"), Field(&ResultRow::id, "empire")));
}

TEST(Career, StudiesTheLatestWholeGames) {
  std::vector<PastGame> games;
  for (int ended = 40; ended > 0; --ended) games.push_back(fair_game(ended));
  games[0].turns = 2;
  games[1].scorecard.reset();
  const Career career = career_of(games);
  ASSERT_EQ(career.unreviewed.size(), 1);
  EXPECT_EQ(career.unreviewed[0]->id, "39");
  EXPECT_EQ(career.reviewed.front()->id, "10");
  EXPECT_EQ(career.reviewed.back()->id, "38");
}

TEST(Career, NamesATrendOnlyBeyondTheScatter) {
  const auto trend = [](const std::vector<double>& errors) {
    std::vector<PastGame> games;
    games.reserve(errors.size());
    for (const double error : errors)
      games.push_back(fair_game(static_cast<int>(games.size()), {error}));
    return career_of(games).trend;
  };
  EXPECT_EQ(trend({.9, .8, .1, .1}), Trend::unknown);
  EXPECT_EQ(trend({.9, .1, .8, .2, .7, .1, .6, .1}), Trend::steady);
  EXPECT_EQ(trend({.9, .6, .8, .7, .3, .1, .4, .2}), Trend::better);
  EXPECT_EQ(trend({.3, .1, .4, .2, .9, .6, .8, .7}), Trend::worse);
}

TEST(Career, CallsACardOverratedOnlyForAHabit) {
  Scorecard scorecard;
  const auto buy = [&](int times, const Scorecard::Buy& purchase) {
    scorecard.purchases.insert(scorecard.purchases.end(), times, purchase);
  };
  buy(2, {"once-or-twice", "x-wing", 0.3});
  buy(9, {"by-a-hair", "x-wing", 0.01});
  buy(3, {"mostly-right", "x-wing", 0.05});
  buy(20, {"mostly-right", "mostly-right", 0});
  buy(3, {"slight", "x-wing", 0.03});
  buy(2, {"habit", "y-wing", 0.05});
  buy(1, {"habit", "x-wing", 0.05});
  buy(1, {"habit", "habit", 0});
  const Career career = career_of({fair_game(1, scorecard)});
  ASSERT_THAT(career.overrated, ElementsAre(Field(&OverratedCard::card, "habit"),
                                            Field(&OverratedCard::card, "slight")));
  EXPECT_EQ(career.overrated[0].bought, 4);
  EXPECT_EQ(career.overrated[0].outdone, 3);
  EXPECT_EQ(career.overrated[0].better, "y-wing");
}

}  // namespace
}  // namespace swdb
