#include "service_fixture.h"

namespace swdb::server {
namespace {

using Lobby = ServiceTest;

TEST_F(Lobby, EveryOfferedSetUpStartsAGame) {
  const json::object setup = get("setup").accepted();
  for (const json::value& option : setup.at("options").as_array()) {
    for (const json::value& choice : option.at("values").as_array()) {
      json::object rules;
      rules[option.at("id").as_string()] = choice.at("value");
      const Pass pass = pass_of(post("games", {{"rules", rules}, {"opponent", "hotseat"}}));
      EXPECT_EQ(table(pass).at("view").at("rules").at(option.at("id").as_string()),
                choice.at("value"));
      EXPECT_FALSE(post("rules", {{"rules", rules}}).accepted().at("sections").as_array().empty());
    }
  }
  for (const json::value& bot : setup.at("bots").as_array()) {
    EXPECT_EQ(post("games", {{"opponent", bot.at("id")}}).status, 200);
  }
}

TEST_F(Lobby, TextComesInTheLanguageAskedFor) {
  EXPECT_EQ(get("cards").accepted().at("cards").as_array().size(), 82);
  EXPECT_THAT(get("cards?lang=es").body, HasSubstr(R"("name":"Soldado de asalto")"));
  EXPECT_NE(get("strings?lang=es").body, get("strings?lang=en").body);
  Request missing = request("GET", "/api/games/none");
  missing.headers["accept-language"] = "ca, en;q=0.5, es-MX;q=0.9";
  EXPECT_THAT(send(missing).body, HasSubstr("Esa partida no existe"));
  EXPECT_THAT(post("records?lang=es", {{"record", "[]"}}).body, HasSubstr("esto no es el archivo"));
}

TEST_F(Lobby, NoRequestCanNameACommandOrAFile) {
  for (const char* opponent : {"exec:true", "hard:net.bin", "bot", ""}) {
    EXPECT_EQ(post("games", {{"opponent", opponent}}).status, 400) << opponent;
  }
  EXPECT_EQ(post("games", {{"opponent", "easy"}, {"cards", "mine.toml"}}).status, 400);
  EXPECT_EQ(send(request("GET", "/../cards/core.toml")).status, 404);

  Game game(GameSetup{
      .cards = core_set(), .players = {{Participant{}, {.bot = "exec:true"}}}, .seed = {.low = 1}});
  game.resign(Seat::empire);
  const Pass pass = pass_of(post("records", {{"record", record_text(game.record())}}));
  EXPECT_EQ(table(pass).at("players").at("rebel").at("bot"), nullptr);
}

TEST_F(Lobby, NamesStayTextAndAreBounded) {
  const auto named = [&](const std::string& name) {
    return post("games", {{"opponent", "human"}, {"name", name}});
  };
  for (const char* name : {"<b>Han</b>'); DROP TABLE games;--", "{detail} [[card:x-wing]] ñ"}) {
    const Pass pass = pass_of(named(name));
    restart();
    EXPECT_EQ(table(pass).at("players").at("empire").at("name"), name);
  }
  EXPECT_EQ(named(std::string(40, 'a')).status, 200);
  EXPECT_EQ(named(std::string(41, 'a')).status, 400);
  EXPECT_EQ(named("two\nlines").status, 400);
  EXPECT_EQ(named("\x1b[2J").status, 400);
}

TEST_F(Lobby, AnInvitationWorksOnce) {
  const Pass rebel = start("human", "rebel");
  EXPECT_EQ(table(rebel).at("players").at("empire").at("joined"), false);
  EXPECT_EQ(post(Pass{rebel.id}, "/join", {{"invite", ""}}).status, 403);
  EXPECT_EQ(post(Pass{rebel.id}, "/join", {{"invite", rebel.token}}).status, 403);
  EXPECT_EQ(table(join(rebel)).at("seat"), "empire");
  EXPECT_EQ(table(rebel).at("players").at("empire").at("name"), "Leia");
  EXPECT_EQ(post(Pass{rebel.id}, "/join", {{"invite", rebel.invite}}).status, 403);
}

TEST_F(Lobby, SummariesLeaveOutWrongTokensAndLoadNoGame) {
  const Pass mine = start("hotseat");
  play(mine, {"end"}).accepted();
  restart();
  const json::array games =
      summaries({{mine.id, "guess"}, {"gone", mine.token}, mine}).at("games").as_array();
  ASSERT_EQ(games.size(), 1);
  EXPECT_EQ(games[0].at("to_move"), "rebel");
  EXPECT_EQ(games[0].at("turn_number"), 2);
  EXPECT_EQ(games[0].at("seat"), nullptr);
  EXPECT_EQ(rooms().in_memory(), 0);
}

TEST_F(Lobby, DeletingResignsAndLeavesTheGameToTheOther) {
  const Pass empire = start("human");
  const Pass rebel = join(empire);
  EXPECT_EQ(call("DELETE", Pass{empire.id}, "").status, 401);
  call("DELETE", empire, "").accepted();
  EXPECT_EQ(summaries({empire, rebel}).at("games").as_array().size(), 1);
  EXPECT_EQ(table(rebel).at("winner"), "rebel");
  EXPECT_EQ(post(rebel, "/rematch").status, 409);
  call("DELETE", rebel, "").accepted();
  restart();
  EXPECT_EQ(get(Pass{rebel.id}).status, 404);
}

TEST_F(Lobby, ARematchSwapsSidesAndIsMadeOnce) {
  const Pass empire = start("human");
  const Pass rebel = join(empire);
  EXPECT_EQ(post(empire, "/rematch").status, 409);
  gesture(empire, "resign").accepted();

  const Pass first = pass_of(post(empire, "/rematch"));
  EXPECT_EQ(table(rebel).at("rematch_by"), "empire");
  EXPECT_EQ(table(first).at("players").at("empire").at("joined"), false);
  EXPECT_EQ(post(Pass{first.id}, "/join", {{"invite", ""}}).status, 403);
  const Pass second = pass_of(post(rebel, "/rematch"));
  EXPECT_EQ(second.id, first.id);
  EXPECT_EQ(pass_of(post(empire, "/rematch")).token, first.token);
  EXPECT_EQ(table(first).at("seat"), "rebel");
  EXPECT_EQ(table(second).at("players").at("empire").at("name"), "Leia");
}

TEST_F(Lobby, ADownloadedRecordOpensAgain) {
  const Pass empire = start("easy");
  gesture(empire, "play_all").accepted();
  gesture(empire, "resign").accepted();
  const std::string record = get(empire, "/record").body;
  const Pass copy = pass_of(post("records", {{"record", record}, {"seat", "empire"}}));
  EXPECT_EQ(get(copy, "/record").body, record);
  EXPECT_EQ(table(pass_of(post(copy, "/rematch"))).at("players").at("empire").at("bot"), "easy");

  const Reply cut = post("records", {{"record", record.substr(0, record.size() / 2)}});
  EXPECT_EQ(cut.status, 400);
  EXPECT_THAT(cut.body, HasSubstr("cannot be opened"));
}

TEST_F(Lobby, AGameKeepsTheCardsThatItBeganWith) {
  options.cards = parse_card_set("extends = \"core\"\n[cards.x-wing]\ncost = 7\n", "dear.toml");
  restart();
  const Pass deleted = start("hotseat");
  const Pass kept = start("hotseat");
  const std::string dear = get("cards").body;
  call("DELETE", deleted, "").accepted();
  options.cards = core_set();
  restart();
  EXPECT_NE(get("cards").body, dear);
  EXPECT_EQ(get(kept, "/cards").body, dear);
}

TEST_F(Lobby, NewGamesAreRationedForEachClient) {
  options.games_per_minute = 1;
  restart();
  start("easy");
  Request next = request("POST", "/api/games", R"({"opponent":"easy"})");
  next.headers["x-forwarded-for"] = "192.0.2.7";
  EXPECT_EQ(send(next).status, 429);
  next.address = "192.0.2.7";
  EXPECT_EQ(send(next).status, 200);
}

TEST(RateLimit, ComesBackBitByBit) {
  RateLimit limit(2);
  const auto start = Clock::now();
  const auto after = [&](int seconds) {
    return limit.allow("a", 1, start + std::chrono::seconds(seconds));
  };
  EXPECT_THAT((std::vector{after(0), after(0), after(29), after(30), after(31), after(500)}),
              testing::ElementsAre(true, true, false, true, false, true));
}

#ifdef __linux__
TEST_F(Lobby, InACrowdBotsThinkOnlyInIdleTime) {
  const auto policy_of_bots = [&] {
    auto policy = std::make_shared<std::promise<int>>();
    frontend->backend().thinkers.post("test",
                                      [policy] { policy->set_value(sched_getscheduler(0)); });
    return policy->get_future().get();
  };
  EXPECT_EQ(policy_of_bots(), sched_getscheduler(0));
  for (int games = 0; games < 100; ++games) start("hotseat");
  EXPECT_TRUE(eventually([&] { return policy_of_bots() == SCHED_IDLE; }));
}
#endif

}  // namespace
}  // namespace swdb::server
