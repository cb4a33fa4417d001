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

TEST(NetFile, TheShippedNetKnowsEveryCardOfEveryMatchUp) {
  const std::string_view bytes = *embedded_file("nets/core.net");
  const Net net = parse_net(bytes);
  EXPECT_LE(bytes.size(), kMaxNetBytes);
  EXPECT_TRUE(net_bytes(net) == bytes);
  for (const Matchup& matchup : all_matchups())
    EXPECT_TRUE(differences(net, *built_in_set(matchup)).empty()) << built_in_set(matchup)->name;
}

TEST(NetFile, TheSupplementLeavesTheCoreGameAlone) {
  const Net net = read_net({});
  const Net fitted = fit_to(net, *core_set());
  EXPECT_TRUE(fitted.rows == net.rows);
  EXPECT_TRUE(fitted.head == net.head);
}

TEST(NetFile, OneOfVersion1KnowsOnlyTheCoreGameAndIsWrittenWhole) {
  const Net net = read_net("released/v1.net");
  EXPECT_TRUE(differences(net, *core_set()).empty());
  const CardSetPtr& other = built_in_set(matchup_of("republic", "rebel", "core"));
  EXPECT_FALSE(differences(net, *other).unknown.empty());
  EXPECT_TRUE(parse_net(net_bytes(net)) == net);
}

TEST(NetFile, ARefusalNamesItsCause) {
  const std::string good(*embedded_file("nets/core.net"));
  EXPECT_EQ(refusal_of("{}"), "it is not a file of the kind \"swdb net\"");
  EXPECT_EQ(refusal_of(good.substr(0, good.size() / 2)), "it is damaged or cut short");
  std::string newer = good;
  newer[std::string_view("swdb net").size()] = 3;
  EXPECT_EQ(refusal_of(newer), "it is of version 3 and needs a newer swdb");
  Net narrow = parse_net(good);
  narrow.width = kWidthStep / 2;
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
  const CardSetPtr& other = built_in_set(matchup_of("separatist", "mandalorian", "clone-wars"));
  int game = 0;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    // Two widths, and a net with extra gauges.
    for (const auto& [file, cards] :
         {std::pair("", core_set()), {"released/v1.net", core_set()}, {"", other}}) {
      const auto net = fitted_net(file, cards);
      Evaluator evaluator(net, *cards);
      for_each_moment_of(*cards, game++, [&](const Snapshot& now) {
        if (now.state.winner) return;
        const Seat seat = kSeats[now.random.below(2)];
        const Phase phase = phase_of(now.state, seat, now.random.below(4) > 0);
        Description fresh;
        evaluator.encoder().encode(now.state, seat, phase, fresh);
        EXPECT_EQ(evaluator.score(now.state, seat, phase), score_plainly(*net, fresh.inputs));
      });
    }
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
