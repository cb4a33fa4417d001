#include <gtest/gtest.h>

#include "bots/bot.h"
#include "bots/stop.h"
#include "cards/card_file.h"
#include "study/hint.h"
#include "study/review.h"

namespace swdb {
namespace {

/// The Rebels are to move, with cards that draw, purchase and fetch one another without end.
Game chain() { return Game(load_record("game/chain.json")); }

/// Does `work`, and fails if it takes more than `most` thousands of the planner's count.
template <class Work>
void expect_within(int most, Work work) {
  int thousands = 0;
  const StopScope stop([&] { return ++thousands > most; });
  EXPECT_NO_THROW(work());
  EXPECT_GT(thousands, 0);
}

TEST(Budget, EndsAWholeTurnOfMaster) {
  Game game = chain();
  const auto bot = make_bot("master", game.cards());
  expect_within(6000, [&] {
    while (game.state().turn == Seat::rebel && !game.winner()) game.play_bot(*bot);
  });
}

TEST(Budget, EndsAHint) {
  const Game game = chain();
  expect_within(500, [&] { hint(game.cards(), view_of(game.state(), Seat::rebel)); });
}

TEST(Budget, EndsEachStepOfAReview) {
  Game game = chain();
  game.play(Move::end());
  game.resign(Seat::rebel);
  Reviewer reviewer(game.record());
  expect_within(3000, [&] { reviewer.step(); });
}

TEST(Budget, EndsThePickOfSecretBases) {
  const Game game(GameSetup{
      .cards = chain().cards(), .rules = {.bases = BaseDeal::secret}, .seed = {.low = 1}});
  expect_within(1100, [&] { game.bot_turn().ask(*make_bot("hard", game.cards())); });
}

TEST(Stop, DropsAMoveAndLeavesTheBotAsItWas) {
  Game game = chain();
  const auto bot = make_bot("master", game.cards());
  game.play_bot(*bot);  // The question that this raises takes a search.
  {
    const StopScope outer([] { return true; });
    const StopScope inner([] { return false; });
    EXPECT_THROW(game.bot_turn().ask(*bot), Stopped);
  }
  EXPECT_EQ(game.bot_turn().ask(*bot), game.bot_turn().ask(*make_bot("master", game.cards())));
}

}  // namespace
}  // namespace swdb
