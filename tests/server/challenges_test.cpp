#include "challenge/bot_try.h"
#include "challenge/daily.h"
#include "challenge/telling.h"
#include "service_fixture.h"

namespace swdb::server {
namespace {

constexpr std::string_view kOneTurnFile = R"(title = "<b>Now</b>"
turns = 1
rules.win = 2
[start]
empire.hand = ["stormtrooper"]
rebel = { base = "mon-cala", damage = 8 })";

class ChallengeRoutes : public ServiceTest {
 protected:
  Pass begin_file() { return pass_of(post("challenge-files/games", {{"file", kOneTurnFile}})); }
  json::value outcome(const Pass& pass) { return table(pass).at("challenge").at("outcome"); }
};

TEST_F(ChallengeRoutes, BeginAListedMissionAndRefuseWhatIsNone) {
  const json::value first = get("campaign?lang=es").accepted().at("missions").at(0);
  EXPECT_EQ(first.at("title"), "Primera incursión");
  const Pass pass = pass_of(post("games", {{"challenge", first.at("id")}, {"name", "Lucía"}}));
  EXPECT_EQ(get(pass).accepted().at("challenge"), first.at("id"));
  EXPECT_EQ(table(pass).at("players").at("rebel").at("name"), "Lucía");
  EXPECT_EQ(table(pass).at("seat"), first.at("seat"));

  EXPECT_THAT(post("games", {{"challenge", "mission-the-hnut"}}).body,
              HasSubstr("mission-the-hunt"));
  EXPECT_EQ(post("games", {{"challenge", "daily"}, {"opponent", "easy"}}).status, 400);
  EXPECT_EQ(get("challenges/daily-9999-01-01").status, 400);
  EXPECT_EQ(post(start("easy"), "/again").status, 400);
  EXPECT_THAT(post("challenge-files/check?lang=es", {{"file", "title = 'a'\nturns = 0"}}).body,
              HasSubstr("2: \\\"turns\\\" debe"));
}

TEST_F(ChallengeRoutes, AFailedTryEndsIsStoredAndCanBeMadeAgain) {
  const Pass failed = begin_file();
  EXPECT_EQ(get(failed, "/hint").status, 403);
  play(failed, {"end"}).accepted();
  restart();
  EXPECT_EQ(get(failed).accepted().at("winner"), "rebel");
  EXPECT_EQ(summaries({failed}).at("games").at(0).at("challenge").at("outcome"), outcome(failed));
  EXPECT_EQ(outcome(failed).at("text"), "Out of turns");
  EXPECT_EQ(get(failed, "/replay").accepted().at("result").at("verdict"),
            "Challenge failed. Out of turns.");
  EXPECT_TRUE(
      eventually([&] { return get(failed, "/review").accepted().at("report").is_object(); }));

  EXPECT_EQ(post(Pass{failed.id}, "/again").status, 401);
  const Pass second = pass_of(post(failed, "/again"));
  play(second, {"play stormtrooper", "commit stormtrooper", "resolve base"}).accepted();
  EXPECT_EQ(outcome(second).at("won"), true);
  EXPECT_EQ(table(second).at("challenge").at("title"), "<b>Now</b>");
}

TEST_F(ChallengeRoutes, AnOpenedRecordKeepsItsOpponentOrStopsBeingAChallenge) {
  const std::string record = record_text(rooms().get(begin_file().id)->game.record());
  const json::object same =
      table(pass_of(post("records", {{"record", record}, {"opponent", "easy"}})));
  EXPECT_EQ(same.at("players").at("rebel").at("bot"), "normal");
  EXPECT_TRUE(same.contains("challenge"));
  EXPECT_FALSE(table(pass_of(post("records", {{"record", record}, {"seat", "rebel"}})))
                   .contains("challenge"));
}

TEST_F(ChallengeRoutes, AFinishedDailyDealShowsMastersGameOnIt) {
  const Pass pass = pass_of(post("games", {{"challenge", "daily-2024-03-04"}}));
  EXPECT_EQ(get(pass, "/pace").status, 409);
  gesture(pass, "resign").accepted();
  ASSERT_TRUE(eventually([&] { return get(pass, "/pace").accepted().at("pace").is_object(); }));

  BotTry master(daily_deal(day_of_daily("daily-2024-03-04").value()), "master", {});
  const json::object reply = get(pass, "/pace").accepted();
  EXPECT_EQ(text_at(reply.at("pace").as_object(), "purchases"),
            purchases_text(Locale::of("en"), master.finish()));
  EXPECT_THAT(text_at(reply, "share"),
              testing::EndsWith("Master: " + score_text(Locale::of("en"), master.record())));
}

}  // namespace
}  // namespace swdb::server
