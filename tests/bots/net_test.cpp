#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <cmath>

#include "base/embedded.h"
#include "base/error.h"
#include "bots/net/evaluator.h"
#include "bots/net/loading.h"
#include "bots/planner.h"
#include "engine/random_games.h"
#include "engine/view.h"

namespace swdb::net {
namespace {

std::string refusal_of(std::string_view bytes) {
  try {
    parse_net(bytes);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

CardSetPtr core_with(const std::string& changes) {
  return parse_card_set("extends = \"core\"\n" + changes, "changes.toml");
}

/// The Rebels' opening position, with one more card in their discard pile.
Score score_owning(const CardSetPtr& cards, std::string_view id) {
  State state = new_game(*cards, {}, {.low = 1});
  state.players[Seat::rebel].discard.push_back(cards->at(id));
  state.row.clear();
  return Evaluator(fitted_net({}, cards), *cards).score(state, Seat::rebel, Phase::ended);
}

TEST(NetFile, TheShippedNetIsSmallAndKnowsTheCoreSet) {
  const std::string_view bytes = *embedded_file("nets/core.net");
  const Net net = parse_net(bytes);
  EXPECT_LE(bytes.size(), kMaxNetBytes);
  EXPECT_EQ(net.card_set, core_set()->name);
  EXPECT_TRUE(differences(net, *core_set()).empty());
  EXPECT_TRUE(net_bytes(net) == bytes);
  EXPECT_TRUE(fit_to(net, *core_set()) == net);
}

TEST(NetFile, ARefusalNamesItsCause) {
  const std::string good(*embedded_file("nets/core.net"));
  EXPECT_EQ(refusal_of("{}"), "it is not a file of the kind \"swdb net\"");
  EXPECT_EQ(refusal_of(good.substr(0, good.size() / 2)), "it is damaged or cut short");
  std::string newer = good;
  newer[std::string_view("swdb net").size()] = 2;
  EXPECT_EQ(refusal_of(newer), "it is of version 2 and needs a newer swdb");
  Net narrow = parse_net(good);
  narrow.width = 48;
  EXPECT_EQ(refusal_of(net_bytes(narrow)), "its width or its number of cards is out of range");
}

TEST(Fitting, AChangedFigureKeepsTheNetAndMovesItsOpinion) {
  const CardSetPtr cards = core_with("[cards.x-wing]\nattack = 6\n");
  const NetNotice notice = net_notice("hard", cards);
  EXPECT_EQ(notice.changed, std::vector{cards->at("x-wing")});
  EXPECT_TRUE(notice.unknown.empty());
  EXPECT_TRUE(net_notice("easy", cards).empty());
  EXPECT_GT(score_owning(cards, "x-wing"), score_owning(core_set(), "x-wing"));
  EXPECT_EQ(score_owning(cards, "b-wing"), score_owning(core_set(), "b-wing"));
}

TEST(Fitting, UnknownCardsAreJudgedByTheirFigures) {
  const CardSetPtr cards = core_with(R"(
    [cards.gunship]
    name = "Gunship"
    faction = "rebel"
    cost = 5
    attack = 7
    [cards.wreck]
    name = "Wreck"
    faction = "rebel"
    cost = 5
    attack = 1
  )");
  EXPECT_EQ(net_notice("master", cards).unknown.size(), 2U);
  EXPECT_GT(score_owning(cards, "gunship"), score_owning(cards, "wreck"));
}

TEST(Evaluator, EveryInstructionSetGivesThePlainScore) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    const auto net = fitted_net({}, core_set());
    Evaluator evaluator(net, *core_set());
    for_each_moment(3, [&](const Snapshot& now) {
      if (now.state.winner) return;
      const Seat seat = kSeats[now.random.below(2)];
      const Phase phase = phase_of(now.state, seat, now.random.below(4) > 0);
      Description fresh;
      evaluator.encoder().encode(now.state, seat, phase, fresh);
      EXPECT_EQ(evaluator.score(now.state, seat, phase), score_plainly(*net, fresh.inputs));
    });
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Evaluator, ChanceIsTheLogisticOfTheScore) {
  for (const double odds : {-9.0, -1.5, 0.0, 0.25, 4.0}) {
    EXPECT_NEAR(chance_of(static_cast<Score>(odds * kScoreUnit)), 1 / (1 + std::exp(-odds)), 1e-7);
  }
  EXPECT_EQ(chance_of(kWon), 1);
}

// Self-play hands the planner whole states, so this is what keeps the net from learning to peek.
TEST(Planner, HiddenCardsMakeNoDifferenceToAScore) {
  Planner planner(fitted_net({}, core_set()), *core_set());
  for_each_moment(4, [&](const Snapshot& now) {
    if (now.state.winner) return;
    if (!now.state.pending.empty() && now.state.pending.back().step == Step::pick_reserve) return;
    const State other = sample_world(view_of(now.state, to_move(now.state)), now.random);
    Plays plays;
    sensible_plays(now.state, plays);
    for (const Play& play : plays)
      EXPECT_EQ(planner.score(now.state, play), planner.score(other, play));
  });
}

}  // namespace
}  // namespace swdb::net
