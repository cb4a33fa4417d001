#include "study/hint.h"

#include <gtest/gtest.h>

#include "../../bench/planted_blunders.h"
#include "game/set_games.h"
#include "study/review.h"

namespace swdb {
namespace {

TEST(Analyst, RatesASureWinFirstAndAPassBelowIt) {
  const State state = game_at(R"({"force": 0, "row": ["x-wing", "bossk"],
      "empire": {"hand": ["death-trooper", "outer-rim-pilot"]},
      "rebel": {"base": "mon-cala", "damage": 5, "lost": ["dantooine", "hoth"]}})")
                          .state();
  const std::array pass{Move::end()};
  Analyst analyst(core_set());
  const auto rated = analyst.rate(view_of(state, Seat::empire), Effort::glance, 1, pass);
  EXPECT_EQ(rated.front().moves.front().verb, Verb::play);
  EXPECT_EQ(rated.front().win_chance, 1);
  EXPECT_EQ(rated.back().moves, std::vector{Move::end()});
  EXPECT_LT(rated.back().win_chance, 1);
}

TEST(Hint, IsOnlyForThePersonToMoveAgainstABot) {
  EXPECT_TRUE(may_hint(game_at("{}", kAgainstBot), Seat::empire));
  EXPECT_FALSE(may_hint(game_at("{}", kAgainstBot), Seat::rebel));
  EXPECT_FALSE(may_hint(game_at(R"({"turn": "rebel"})", kAgainstBot), Seat::empire));
  EXPECT_FALSE(may_hint(game_at("{}"), Seat::empire));
}

TEST(Hint, PutsAWinningAttackFirst) {
  Game game = game_at(R"({"row": ["x-wing"], "empire": {"play": ["at-st"]},
      "rebel": {"base": "sullust", "damage": 12, "lost": ["dantooine", "hoth"]}})");
  const std::vector<RatedPlay> plays = hint(game.cards(), view_of(game.state(), Seat::empire));
  ASSERT_FALSE(plays.empty());
  EXPECT_LE(plays.size(), 3);
  EXPECT_GT(plays.front().win_chance, 0.99);
}

// bench/review.cpp does this at length.
TEST(PlantedBlunder, IsMarkedWhereTheStrongBotsMoveBeforeItIsNot) {
  const auto bot = make_bot("hard", core_set());
  int blunders_marked = 0;
  int others_marked = 0;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const PlantedGame game = play_planted(*bot, seed, Blunder::pass_turn);
    ASSERT_TRUE(game.frame);
    const auto is_marked = [&](std::size_t frame) {
      return !review_game(excerpt(game.record, frame))->mistakes.empty();
    };
    blunders_marked += is_marked(*game.frame);
    others_marked += is_marked(*game.frame - 1);
  }
  EXPECT_GE(blunders_marked, 6);
  EXPECT_LE(others_marked, 1);
}

}  // namespace
}  // namespace swdb
