#include "server/database.h"
#include "service_fixture.h"

namespace swdb::server {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// A server whose time passes only when the test says so.
class Clocks : public ServiceTest {
 protected:
  void SetUp() override {
    options.time = [now = now_] { return std::chrono::steady_clock::time_point(now->load()); };
    restart();
  }

  /// Time that the server does not see go by.
  void sleep(service::Duration time) { *now_ = now_->load() + time; }

  void pass(service::Duration time) {
    while (time > 0s) {
      const auto step = std::min<service::Duration>(time, Uptime::kLongestSilence);
      sleep(step);
      frontend->backend().uptime();
      time -= step;
    }
  }

  Pass timed(std::string_view opponent, std::string_view clock, std::string_view seat = "empire") {
    return pass_of(
        post("games", {{"opponent", opponent}, {"seat", seat}, {"clock", parse_json(clock)}}));
  }

  /// Seats two people. The Empire can make the Rebels discard, or end its turn unseen.
  void sit_down(std::string_view clock = kLive) {
    const std::string record = R"({"version":1,"seed":"1","moves":[],"start":{"force":-3,
      "empire":{"hand":["imperial-shuttle"],"play":["landing-craft"],"deck":["at-st"]},
      "rebel":{"hand":["snowspeeder"],"deck":["x-wing"]}}})";
    empire = pass_of(
        post("records", {{"record", record}, {"opponent", "human"}, {"clock", parse_json(clock)}}));
    rebel = join(empire);
  }

  json::object clock(const Pass& game) { return get(game).accepted().at("clock").as_object(); }
  std::array<double, 2> left(const Pass& game) {
    const json::value times = clock(game).at("left");
    return {times.at("empire").to_number<double>(), times.at("rebel").to_number<double>()};
  }

  /// As the database has it, which no request has then touched.
  bool has_ended(const Pass& game) { return rooms().glimpse(game.id)->record.out_of_time; }

  std::int64_t ask(const std::string& sql) {
    return Database(database_path(folder.path)).connection().execAndGet(sql).getInt64();
  }

  /// The last `lost` of the uptime was never written.
  void crash(service::Duration lost) {
    frontend.reset();
    Database(database_path(folder.path))
        .run("UPDATE uptime SET milliseconds = milliseconds - ?", std::int64_t{lost.count()});
    sleep(1h);
    restart();
  }

  static constexpr std::string_view kLive = R"({"seconds": 600, "increment": 20})";
  Pass empire;
  Pass rebel;

 private:
  std::shared_ptr<std::atomic<service::Duration>> now_ =
      std::make_shared<std::atomic<service::Duration>>();
};

TEST_F(Clocks, RunFromTheJoinAndGainAtEachTurnsEnd) {
  const Pass host = timed("human", kLive);
  pass(1h);
  EXPECT_EQ(clock(host).at("running"), nullptr);
  const Pass guest = join(host);
  pass(1800ms);
  EXPECT_THAT(left(guest), ElementsAre(598.2, 600));
  gesture(host, "play_all").accepted();
  EXPECT_EQ(clock(host).at("running"), "empire");
  play(host, {"end"}).accepted();
  pass(5s);
  EXPECT_THAT(left(Pass{host.id}), ElementsAre(618.2, 595));
  EXPECT_EQ(summaries({guest}).at("games").at(0).at("clock"), clock(guest));
  EXPECT_FALSE(get(start("easy")).accepted().contains("clock"));
}

TEST_F(Clocks, AMoveThatComesTooLateLosesAndTheRecordSaysSo) {
  sit_down();
  pass(599'999ms);
  play(empire, {"play imperial-shuttle"}).accepted();
  const json::value last = seq(empire);
  pass(1ms);
  EXPECT_EQ(post(empire, "/moves", {{"seq", last}, {"move", "end"}}).status, 409);
  EXPECT_EQ(table(rebel).at("winner"), "rebel");
  EXPECT_EQ(clock(rebel).at("running"), nullptr);
  pass(1min);
  EXPECT_THAT(left(rebel), ElementsAre(0, 600));

  const std::string record = get(rebel, "/record").body;
  // The first release knows only of resigning.
  EXPECT_EQ(parse_json(record).at("result"),
            parse_json(R"({"winner": "rebel", "resigned": true, "on_time": true})"));
  EXPECT_EQ(table(pass_of(post("records", {{"record", record}}))).at("result").at("on_time"), true);
}

TEST_F(Clocks, AFlagFallsWithNobodyThereEvenAfterARestart) {
  const Pass game = timed("hotseat", R"({"days": 3})");
  pass(48h);
  frontend.reset();
  sleep(100h);
  restart();
  pass(24h - 1s);
  frontend->backend().service.clocks.check_all();
  EXPECT_FALSE(has_ended(game));
  EXPECT_EQ(rooms().in_memory(), 0);
  pass(1s);
  EXPECT_TRUE(eventually([&] { return has_ended(game); }));
}

TEST_F(Clocks, NobodyPaysForACrashOrForAMachinesSleep) {
  sit_down();
  pass(30s);
  EXPECT_TRUE(eventually([&] { return ask("SELECT milliseconds FROM uptime") == 30'000; }));
  sleep(8h);
  EXPECT_THAT(left(empire), ElementsAre(570, 600));
  crash(1s);
  EXPECT_THAT(left(empire), ElementsAre(571, 600));

  // This move is safe although the uptime at which it was made is lost.
  pass(1s);
  play(empire, {"end"}).accepted();
  crash(1s);
  pass(4s);
  EXPECT_THAT(left(empire), ElementsAre(590, 596));
}

TEST_F(Clocks, StandStillWhileMovesCannotBeStored) {
  sit_down();
  Database other(database_path(folder.path));
  other.run("BEGIN IMMEDIATE");
  EXPECT_EQ(play(empire, {"end"}).status, 503);
  pass(1h);
  other.run("ROLLBACK");
  play(empire, {"end"}).accepted();
  pass(2s);
  EXPECT_THAT(left(empire), ElementsAre(620, 598));
}

TEST_F(Clocks, APromptRunsTheClockOfWhoeverIsAskedAndEarnsNothing) {
  sit_down(R"({"seconds": 600, "increment": 20})");
  play(empire, {"end"}).accepted();
  play(rebel, {"play snowspeeder", "use snowspeeder"}).accepted();
  ASSERT_EQ(clock(rebel).at("running"), "empire");
  pass(7s);
  play(empire, {"choose hand at-st"}).accepted();
  pass(3s);
  EXPECT_THAT(left(rebel), ElementsAre(613, 597));
}

TEST_F(Clocks, AnUndoCostsTheOtherNothingAndGainsItsAskerNothing) {
  sit_down();
  pass(10s);
  play(empire, {"end"}).accepted();
  pass(30s);
  play(rebel, {"end"}).accepted();
  pass(5s);
  gesture(empire, "undo").accepted();
  pass(2s);
  EXPECT_THAT(left(empire), ElementsAre(603, 590));
  gesture(rebel, "answer_undo", {{"grant", true}}).accepted();
  EXPECT_THAT(left(empire), ElementsAre(583, 600));
  EXPECT_EQ(clock(empire).at("running"), "empire");
}

TEST_F(Clocks, ARequestToUndoCannotBeUsedToPester) {
  sit_down();
  play(empire, {"end"}).accepted();
  gesture(empire, "undo").accepted();
  gesture(empire, "answer_undo", {{"grant", false}}).accepted();
  restart();
  EXPECT_EQ(table(empire).at("undo").at("state"), "none");
  EXPECT_THAT(gesture(empire, "undo").body, HasSubstr("until you have moved"));
  play(rebel, {"end"}).accepted();
  play(empire, {"end"}).accepted();
  gesture(empire, "undo").accepted();
}

TEST_F(Clocks, AnUndoNeverLosesTheGame) {
  sit_down();
  play(empire, {"end"}).accepted();
  play(rebel, {"end"}).accepted();
  pass(610s);
  gesture(empire, "undo").accepted();
  EXPECT_EQ(gesture(rebel, "answer_undo", {{"grant", true}}).status, 409);
  EXPECT_THAT(left(empire), ElementsAre(10, 620));
}

TEST_F(Clocks, DaysAreForEachTurnAndAnUndoDoesNotRenewThem) {
  constexpr double kDay = 86'400;
  sit_down(R"({"days": 1})");
  pass(20h);
  play(empire, {"end"}).accepted();
  pass(1h);
  EXPECT_THAT(left(empire), ElementsAre(kDay, kDay - 3600));
  gesture(empire, "undo").accepted();
  gesture(rebel, "answer_undo", {{"grant", true}}).accepted();
  EXPECT_THAT(left(empire), ElementsAre(4 * 3600, kDay));

  // An answer in the other's turn is not taken from one's own.
  play(empire, {"end"}).accepted();
  play(rebel, {"play snowspeeder", "use snowspeeder"}).accepted();
  pass(23h);
  play(empire, {"choose hand at-st"}).accepted();
  play(rebel, {"end"}).accepted();
  EXPECT_THAT(left(empire), ElementsAre(kDay, kDay));
}

TEST_F(Clocks, WatchingABotsTurnIsFreeUntilOneMoves) {
  const Pass game = timed("easy", kLive, "rebel");
  ASSERT_TRUE(eventually([&] { return clock(game).at("running") == "rebel"; }));
  const double wait = clock(game).at("wait").to_number<double>();
  EXPECT_EQ(wait, 0.5 * seq(game).to_number<double>());
  pass(2s);
  EXPECT_THAT(left(game), ElementsAre(620, 600));
  EXPECT_EQ(clock(game).at("wait"), wait - 2);
  gesture(game, "play_all").accepted();
  pass(1s);
  EXPECT_THAT(left(game), ElementsAre(620, 599));
}

TEST_F(Clocks, ARematchHasTheSameControlAndWaitsForBoth) {
  sit_down();
  pass(1min);
  gesture(empire, "resign").accepted();
  const Pass again = pass_of(post(empire, "/rematch"));
  pass(1h);
  EXPECT_THAT(left(empire), ElementsAre(540, 600));
  post(rebel, "/rematch").accepted();
  pass(1s);
  EXPECT_THAT(left(again), ElementsAre(599, 600));
}

TEST_F(Clocks, ABadControlIsRefusedByName) {
  for (const auto& [given, cause] : std::map<std::string, std::string>{
           {R"({"seconds": 0})", "clock.seconds"},
           {R"({"seconds": 1e30})", "clock.seconds"},
           {R"({"seconds": 60, "increment": -1})", "clock.increment"},
           {R"({"days": 31})", "clock.days"},
           {R"({"days": 1, "increment": 5})", "either days"},
           {R"({"increment": 5})", "either days"},
           {R"({"minutes": 5})", "minutes"},
           {"600", "clock"}}) {
    const Reply reply = post("games", {{"clock", parse_json(given)}});
    EXPECT_EQ(reply.status, 400) << given;
    EXPECT_THAT(reply.body, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace swdb::server
