#include <gtest/gtest.h>

#include "bots/net/evaluator.h"
#include "bots/net/loading.h"
#include "bots/net_bots.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "engine/engine.h"
#include "lab/match.h"
#include "lab/training/course.h"

namespace swdb::training {
namespace {

constexpr Recipe kTiny{.games = 32};

SubjectPtr core_net(int width = 64) { return whole_net(core_set(), width); }

void finish(Course& course, int threads) {
  while (!course.finished()) course.run_stage(threads, [](std::int64_t) {});
}

TEST(Training, NeitherThreadsNorAResumeChangeTheNet) {
  Course straight(core_net(), kTiny);
  const std::string untrained = net::net_bytes(straight.best());
  finish(straight, 1);

  Course interrupted(core_net(), kTiny);
  for (int stage = 0; stage < 5; ++stage) interrupted.run_stage(3, [](std::int64_t) {});
  Course resumed = Course::resume(core_net, interrupted.checkpoint());
  EXPECT_EQ(resumed.recipe(), kTiny);
  finish(resumed, 2);

  EXPECT_TRUE(resumed.checkpoint() == straight.checkpoint());
  EXPECT_TRUE(net::net_bytes(straight.best()) != untrained);
}

TEST(Training, ACheckpointNeedsItsOwnCardsAndOrigin) {
  const CardSetPtr other =
      parse_card_set("extends = \"core\"\n[cards.x-wing]\ncost = 4\n", "x.toml");
  const std::string checkpoint = Course(core_net(), kTiny).checkpoint();
  EXPECT_THROW(Course::resume([&](int width) { return whole_net(other, width); }, checkpoint),
               Error);
  EXPECT_THROW(
      Course::resume([&](int width) { return whole_net(core_set(), width, net::read_net({})); },
                     checkpoint),
      Error);
}

TEST(Training, AShortCourseBeatsTheUntrainedNet) {
  Trainer trainer(core_net(), {.games = 1500});
  const auto player = [&]() -> BotFactory {
    return [net = std::make_shared<const net::Net>(trainer.net())] {
      return make_net_bot(NetLevel::hard, net, core_set(), SearchLimits{.plays = 1, .proof = 100});
    };
  };
  const BotFactory untrained = player();
  trainer.advance_to(1500, 2, [] {});
  const MatchResult result = play_match({.cards = core_set(), .games = 100}, player(), untrained);
  EXPECT_GE(result.wins(), 75);
}

double opening_chance(const net::Net& net, const CardSet& cards, std::uint64_t seed) {
  net::Evaluator evaluator(std::make_shared<const net::Net>(net), cards);
  return net::chance_of(
      evaluator.score(new_game(cards, {}, {.low = seed}), Seat::first, net::Phase::acting));
}

TEST(Training, GoesOnFromANetWithItsLiveUnits) {
  const net::Net released = net::read_net("released/v1.net");
  const net::Net start = Trainer(whole_net(core_set(), 128, released), kTiny).net();
  EXPECT_EQ(start.width, 128);
  EXPECT_EQ(start.games, released.games);
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_NEAR(opening_chance(start, *core_set(), seed),
                opening_chance(released, *core_set(), seed), 0.01);
  }
  EXPECT_THROW(whole_net(core_set(), 256, released), Error);
}

TEST(Training, ASupplementStoresWhatItLearntOfAnotherMatchUp) {
  const CardSetPtr& cards = built_in_set(matchup_of("republic", "separatist", "clone-wars"));
  const net::Net released = net::read_net("released/v1.net");
  const SubjectPtr subject = supplement_to(released, {cards});
  // A sample that says that the Republic wins from its opening position.
  net::Description description;
  net::Encoder(*cards, true)
      .encode(new_game(*cards, {}, {.low = 1}), Seat::first, net::Phase::acting, description);
  Samples samples;
  std::ranges::remove_copy(description.inputs.rows, std::back_inserter(samples.rows), 0);
  samples.samples.push_back({0, static_cast<int>(samples.rows.size()), 1});
  subject->renumber(0, samples);
  Learner learner(subject->wiring(1));
  for (int step = 0; step < 20; ++step) learner.learn({&samples, 1}, 0.003, 1);

  const net::Net stored = net::parse_net(net::net_bytes(subject->result(learner, 1)));
  const double learnt = opening_chance(*subject->snapshot(learner)(0), *cards, 1);
  EXPECT_GT(learnt, opening_chance(net::fit_to(released, *cards), *cards, 1) + 0.05);
  EXPECT_NEAR(opening_chance(net::fit_to(stored, *cards), *cards, 1), learnt, 0.01);
  EXPECT_TRUE(net::differences(stored, *cards).empty());
  EXPECT_TRUE(net::fit_to(stored, *core_set()).rows == released.rows);
  EXPECT_THROW(supplement_to(released, {core_set()}), Error);
}

}  // namespace
}  // namespace swdb::training
