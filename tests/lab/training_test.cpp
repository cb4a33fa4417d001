#include <gtest/gtest.h>

#include "bots/net_bots.h"
#include "cards/card_file.h"
#include "lab/match.h"
#include "lab/training/course.h"

namespace swdb::training {
namespace {

constexpr Recipe kTiny{.games = 32, .width = 64};

void finish(Course& course, int threads) {
  while (!course.finished()) course.run_stage(threads, [](std::int64_t) {});
}

TEST(Training, NeitherThreadsNorAResumeChangeTheNet) {
  Course straight(core_set(), kTiny);
  const std::string untrained = net::net_bytes(straight.best());
  finish(straight, 1);

  Course interrupted(core_set(), kTiny);
  for (int stage = 0; stage < 5; ++stage) interrupted.run_stage(3, [](std::int64_t) {});
  Course resumed = Course::resume(core_set(), interrupted.checkpoint());
  EXPECT_EQ(resumed.recipe(), kTiny);
  finish(resumed, 2);

  EXPECT_TRUE(resumed.checkpoint() == straight.checkpoint());
  EXPECT_TRUE(net::net_bytes(straight.best()) != untrained);
}

TEST(Training, ACheckpointNeedsItsOwnCards) {
  const CardSetPtr other =
      parse_card_set("extends = \"core\"\n[cards.x-wing]\ncost = 4\n", "x.toml");
  EXPECT_THROW(Course::resume(other, Course(core_set(), kTiny).checkpoint()), Error);
}

TEST(Training, AShortCourseBeatsTheUntrainedNet) {
  Trainer trainer(core_set(), {.games = 1500, .width = 64});
  const auto player = [&]() -> BotFactory {
    return [net = std::make_shared<const net::Net>(trainer.net())] {
      return make_net_bot(NetLevel::hard, net, core_set());
    };
  };
  const BotFactory untrained = player();
  trainer.advance_to(1500, 2, [] {});
  const MatchResult result = play_match({.cards = core_set(), .games = 100}, player(), untrained);
  EXPECT_GE(result.wins(), 75);
}

}  // namespace
}  // namespace swdb::training
