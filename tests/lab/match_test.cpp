#include <gmock/gmock.h>

#include "base/error.h"
#include "cards/card_file.h"
#include "lab/findings.h"
#include "lab/number_text.h"
#include "lab/report.h"

namespace swdb {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

BotFactory bot(const std::string& name, const CardSetPtr& cards = core_set()) {
  return [=] { return make_bot(name, cards); };
}

MatchPlan plan_of(std::int64_t games) { return {.cards = core_set(), .games = games}; }

Study study_of(const MatchPlan& plan) {
  const BotFactory easy = bot("easy", plan.cards);
  return {"easy", "easy", plan, true, study_balance(plan, easy, easy, true)};
}

Finding finding_of(const Study& study, std::string_view id) {
  const Findings findings = findings_of(*study.plan.cards, study.balance);
  for (const auto* list : {&findings.cards, &findings.bases}) {
    for (const Finding& finding : *list) {
      if (finding.card == study.plan.cards->at(id)) return finding;
    }
  }
  throw Error("no such finding");
}

TEST(Tally, OfIndependentTriesGivesWilsonsInterval) {
  Tally tally;
  for (int game = 0; game < 100; ++game) tally.add(game < 80 ? 1 : 0, 1);
  EXPECT_NEAR(tally.share().low, 0.7112, 1e-4);
  EXPECT_NEAR(tally.share().high, 0.8666, 1e-4);
}

TEST(Tally, CountsTwoGamesThatAlwaysAgreeAsOne) {
  for (const int wins : {0, 30, 100}) {
    Tally single;
    Tally twins;
    for (int pair = 0; pair < 100; ++pair) {
      single.add(pair < wins ? 1 : 0, 1);
      twins.add(pair < wins ? 2 : 0, 2);
    }
    EXPECT_NEAR(twins.share().low, single.share().low, 1e-9);
    EXPECT_NEAR(twins.share().high, single.share().high, 1e-9);
  }
}

TEST(Match, GivesTheSameResultOnAnyNumberOfThreads) {
  MatchPlan plan = plan_of(21);
  plan.threads = 1;
  const MatchResult alone = play_match(plan, bot("easy"), bot("random"));
  plan.threads = 5;
  EXPECT_EQ(play_match(plan, bot("easy"), bot("random")), alone);
  EXPECT_EQ(alone.games, 21);
  EXPECT_GE(alone.wins(), 20);
  plan.seed = 2;
  EXPECT_NE(play_match(plan, bot("easy"), bot("random")).moves, alone.moves);
}

// Other bots' strength is quoted against easy. If this fails, easy or the rules have changed.
TEST(Match, OfEasyAgainstItselfIsEvenAndNeverChanges) {
  MatchPlan plan = plan_of(100);
  const MatchResult house = play_match(plan, bot("easy"), bot("easy"));
  EXPECT_EQ(house.wins(), 50);
  EXPECT_EQ(house.moves, 28506);
  plan.rules = rules_of(Preset::official);
  EXPECT_EQ(play_match(plan, bot("easy"), bot("easy")).moves, 29832);
}

TEST(Match, CountsGamesCutOffAsNeitherWonNorLost) {
  MatchPlan plan = plan_of(6);
  plan.turn_limit = 4;
  const MatchResult result = play_match(plan, bot("easy"), bot("easy"));
  EXPECT_EQ(result.unfinished(), 6);
  EXPECT_EQ(result.wins() + result.losses() + result.empire_wins.hits, 0);
}

TEST(Match, StopsWhenABotFails) {
  EXPECT_THAT([] { play_match(plan_of(1'000'000), bot("easy"), bot("exec:exit 7")); },
              ThrowsMessage<Error>(HasSubstr("status 7")));
}

TEST(Balance, WatchesTheSameGamesAsAPlainMatch) {
  for (const BaseDeal deal : {BaseDeal::random, BaseDeal::secret}) {
    MatchPlan plan = plan_of(30);
    plan.rules.bases = deal;
    const Study study = study_of(plan);
    const Balance& balance = study.balance;
    EXPECT_EQ(balance.match, play_match(plan, bot("easy"), bot("easy")));
    EXPECT_EQ(balance.trials, 15);
    EXPECT_EQ(finding_of(study, "outer-rim-pilot").offered->value, 10);
    EXPECT_EQ(finding_of(study, "lothal").offered->value, 1);
    EXPECT_EQ(finding_of(study, "lothal").win_rate->value, balance.match.empire_wins.rate());
    for (const Card card : plan.cards->all()) {
      const CardTallies& tallies = balance.cards[index_of(card)];
      if ((*plan.cards)[card].kind == Kind::base) continue;
      EXPECT_LE(tallies.taken.hits + tallies.attacked.hits, tallies.offered.hits);
    }
  }
}

// The trophy does nothing, but only the Rebels can buy it, and their Hoth puts them far ahead.
TEST(Balance, TellsACardsOwnEffectFromItsOwnersLead) {
  const Study study = study_of({.cards = parse_card_set(R"(extends = "core"
    [cards.trophy]
    name = { en = "Trophy" }
    faction = "rebel"
    kind = "unit"
    copies = 1
    cost = 1
    [cards.z-95-headhunter]
    attack = 25
    [cards.hoth]
    hit_points = 50)",
                                                        "test.toml"),
                                .games = 2400,
                                .paired = false});
  EXPECT_GT(finding_of(study, "trophy").win_rate->low, 0.5);
  EXPECT_LT(finding_of(study, "trophy").effect->low, 0);
  EXPECT_GT(finding_of(study, "z-95-headhunter").effect_for_cost->low, 0.1);
  EXPECT_GT(finding_of(study, "hoth").effect->low, 0.05);
}

std::string shard_of(MatchPlan plan, int index, int count) {
  plan.shard = {index, count};
  return shard_text(study_of(plan));
}

TEST(Shards, MergeToExactlyOneRun) {
  const MatchPlan plan = plan_of(25);
  const Study whole = study_of(plan);
  for (const int count : {1, 3, 20}) {
    std::string lines;
    for (int index = count - 1; index >= 0; --index) lines += shard_of(plan, index, count) + "\r\n";
    ShardMerger merger;
    merger.add(lines, "shards");
    EXPECT_EQ(merger.whole().balance, whole.balance);
    EXPECT_EQ(report_html(Locale::of("en"), merger.whole()), report_html(Locale::of("en"), whole));
  }
}

TEST(Shards, ThatAreMissingRepeatedOrForeignAreRefused) {
  MatchPlan plan = plan_of(8);
  ShardMerger merger;
  merger.add(shard_of(plan, 0, 2), "one.json");
  const auto expect_refusal = [&](const std::string& text, const char* cause) {
    EXPECT_THAT([&] { merger.add(text, "two.json"); }, ThrowsMessage<Error>(HasSubstr(cause)));
  };
  EXPECT_THAT([&] { merger.whole(); }, ThrowsMessage<Error>(HasSubstr("2/2 is missing")));
  expect_refusal(shard_of(plan, 0, 2), "two.json: shard 1/2 is given twice");
  expect_refusal(summary_text(study_of(plan)), "not the output of");
  expect_refusal("", "ends too soon");
  plan.seed = 2;
  expect_refusal(shard_of(plan, 1, 2), "\"seed\" differs");
}

TEST(Report, KeepsNamesAsText) {
  const Study study = study_of({.cards = parse_card_set(R"(extends = "core"
    [cards.bossk]
    name = { en = '=1+1,"<img src=x>"' })",
                                                        "test.toml"),
                                .games = 2});
  const std::string page = report_html(Locale::of("en"), study);
  EXPECT_THAT(page, Not(HasSubstr("<img")));
  EXPECT_THAT(page, HasSubstr("&quot;&lt;img"));
  EXPECT_THAT(report_csv(Locale::of("en"), study),
              HasSubstr(R"("bossk","'=1+1,""<img src=x>""",)"));
}

TEST(Report, IsWholeInEachLanguageEvenWithNoFinishedGame) {
  for (const int turn_limit : {1, 400}) {
    const Study study = study_of({.cards = core_set(), .games = 300, .turn_limit = turn_limit});
    for (const std::string& language : Locale::languages()) {
      const std::string page = report_html(Locale::of(language), study);
      for (const char* flaw : {"report.", "match.", "nan", "\"inf", "http"}) {
        const auto at = page.find(flaw);
        // Spanish has "ganan" in it.
        EXPECT_TRUE(at == std::string::npos || std::isalpha(page[at - 1]) != 0) << flaw;
      }
    }
  }
}

TEST(NumberText, FollowsTheLanguage) {
  const NumberText english(Locale::of("en"));
  const NumberText spanish(Locale::of("es"));
  EXPECT_EQ(english.whole(1234567).text, "1,234,567");
  EXPECT_EQ(spanish.whole(1234567).text, "1\u00a0234\u00a0567");
  EXPECT_EQ(spanish.percent(0.125), "12,5\u00a0%");
  EXPECT_EQ(english.points(0.031), "+3.1");
  EXPECT_EQ(english.points(-0.031), "−3.1");
  EXPECT_EQ(english.points(-0.0001), "0.0");
}

}  // namespace
}  // namespace swdb
