#include "service_fixture.h"

namespace swdb::server {
namespace {

class CareerRoutes : public ServiceTest {
 protected:
  /// Resigns, and gives the game's line in the player's record.
  json::object give_up(const Pass& pass) {
    gesture(pass, "resign").accepted();
    return summaries({pass}).at("games").at(0).at("result").as_object();
  }
};

TEST_F(CareerRoutes, AHintOrAGrantedUndoSetsAGameApartForGood) {
  const json::object fair = give_up(start("easy"));
  EXPECT_EQ(fair.at("counted"), "fair");
  EXPECT_EQ(fair.at("won"), false);
  EXPECT_EQ(fair.at("opponent"), "easy");
  EXPECT_EQ(fair.at("faction"), "empire");
  EXPECT_EQ(fair.at("rules"), "house");

  const Pass hinted = start("easy");
  get(hinted, "/hint").accepted();
  restart();
  EXPECT_EQ(give_up(hinted).at("counted"), "helped");

  const Pass undone = start("easy");
  play(undone, {"end"}).accepted();
  await_empire(undone);
  gesture(undone, "undo").accepted();
  EXPECT_EQ(give_up(undone).at("counted"), "helped");
}

TEST_F(CareerRoutes, OnlyOnesOwnGamesFromAFreshDealCount) {
  EXPECT_EQ(give_up(start_from(kMidGame, "easy")).at("counted"), "other");
  EXPECT_EQ(give_up(start("human")).at("counted"), "other");
  EXPECT_EQ(give_up(pass_of(post("games", {{"challenge", "daily"}}))).at("counted"), "other");
  const Pass opened = pass_of(post("records", {{"record", idle_record(4)}}));
  EXPECT_EQ(summaries({opened}).at("games").at(0).at("result").at("counted"), "other");

  const Pass host = start("human");
  const Pass guest = join(host);
  EXPECT_EQ(give_up(host).at("counted"), "fair");
  EXPECT_EQ(summaries({guest}).at("games").at(0).at("result").at("won"), true);
}

TEST_F(CareerRoutes, AddsUpWhatItGaveOutAndPassesOverWhatIsUnreadable) {
  const Pass pass = start("easy");
  for (int turn = 0; turn < 3; ++turn) {
    play(pass, {"end"}).accepted();
    await_empire(pass);
  }
  EXPECT_EQ(get(pass, "/scorecard").status, 409);
  const json::object results{{pass.id, give_up(pass)}, {"torn", json::object{{"won", 3}}}};
  json::object career =
      post("career", {{"results", results}, {"scorecards", json::object{}}}).accepted();
  EXPECT_EQ(career.at("unreviewed"), json::array{json::value(pass.id)});
  EXPECT_EQ(career.at("other"), 1);
  EXPECT_EQ(career.at("rating").at("next"), "easy");

  EXPECT_EQ(get(Pass{pass.id}, "/scorecard").status, 401);
  json::value scorecard;
  ASSERT_TRUE(eventually([&] {
    scorecard = get(pass, "/scorecard").accepted().at("scorecard");
    return !scorecard.is_null();
  }));
  const json::object scorecards{{pass.id, scorecard}};
  career = post("career", {{"results", results}, {"scorecards", scorecards}}).accepted();
  const double error =
      get(pass, "/review").accepted().at("report").at("error").at("empire").as_double();
  EXPECT_GT(error, 0.1);
  EXPECT_NEAR(career.at("errors").at("usual").to_number<double>(), 100 * error, 1);
}

TEST_F(CareerRoutes, TheirWordsComeWithTheirScreen) {
  EXPECT_FALSE(get("strings").accepted().contains("web.mine.rating"));
  const json::object words = get("strings/mine?lang=es").accepted();
  EXPECT_EQ(words.at("web.mine.rating"), "Tu puntuación");
  EXPECT_FALSE(words.contains("web.home.play"));
}

}  // namespace
}  // namespace swdb::server
