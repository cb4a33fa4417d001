#include "service_fixture.h"

namespace swdb::server {
namespace {

/// Every Imperial starter is one card of the file's own.
constexpr std::string_view kProbes = R"(name = "Probes"
extends = "core"
remove = ["imperial-shuttle", "stormtrooper", "inquisitor"]
[cards.probe]
name = "Probe"
faction = "empire"
pile = "starter"
copies = 10
resources = 7
)";

class Workshop : public ServiceTest {
 protected:
  Reply start_with(std::string_view cards) {
    return post("workshop/games", {{"cards", cards}, {"opponent", "human"}});
  }

  Reply start_check(const std::string& address) {
    Request asked =
        request("POST", "/api/workshop/balance", to_text(json::object{{"cards", kProbes}}));
    asked.address = address;
    return send(asked);
  }
};

TEST_F(Workshop, ASetTravelsWithItsGameAndItsRecord) {
  const Pass host = pass_of(start_with(kProbes));
  EXPECT_EQ(get(Pass{host.id}, "/set").accepted(), parse_json(R"({"name": "Probes",
    "cards": ["probe"], "removed": ["Imperial Shuttle", "Stormtrooper", "Inquisitor"]})"));
  const Pass guest = join(host);
  restart();
  EXPECT_EQ(play(host, {"play probe"}).accepted().at("view").at("resources"), 7);

  gesture(guest, "resign").accepted();
  const Pass copy = pass_of(post("records", {{"record", get(guest, "/record").body}}));
  const Pass rematch = pass_of(post(guest, "/rematch"));
  for (const Pass& pass : {copy, rematch})
    EXPECT_EQ(get(pass, "/set").accepted().at("name"), "Probes");
  EXPECT_TRUE(get(start("easy"), "/set").accepted().empty());
}

TEST_F(Workshop, ASetIsPlayedInAnotherMatchup) {
  const Pass pass = pass_of(
      post("workshop/games", {{"cards", kProbes},
                              {"opponent", "hotseat"},
                              {"matchup", parse_json(R"({"factions": ["empire", "republic"]})")}}));
  restart();
  const json::object table = play(pass, {"play probe"}).accepted();
  EXPECT_TRUE(table.at("view").as_object().contains("republic"));
}

TEST_F(Workshop, AFaultyOrOversizedSetStartsNoGame) {
  const Reply faulty = start_with("extends = 'core'\n[cards.x-wing]\ncots = 1");
  EXPECT_EQ(faulty.status, 400);
  EXPECT_THAT(faulty.body, HasSubstr("cards:3: x-wing: unknown key"));
  EXPECT_THAT(start_with(std::string(kProbes) + std::string(256 * 1024, ' ')).body,
              HasSubstr("the limit is 262144 bytes"));
}

TEST_F(Workshop, ALargeSetCountsAsSeveralGames) {
  options.games_per_minute = 20;
  restart();
  EXPECT_EQ(start_with(std::string(kProbes) + std::string(200 * 1024, ' ')).status, 200);
  EXPECT_EQ(start_with(std::string(kProbes) + std::string(200 * 1024, ' ')).status, 429);
}

TEST_F(Workshop, OpensAFileInAnyEncodingAndFindsTheSetOfACard) {
  std::string utf16 = "ÿþ";
  for (const char letter : kProbes) utf16.append({letter, '\0'});
  const json::object opened =
      post("workshop/open", {{"file_name", "a.toml"}, {"bytes", utf16}}).accepted();
  EXPECT_EQ(opened.at("draft").at("cards").at("probe").at("resources"), 7);

  EXPECT_TRUE(post("workshop/open", {{"card", "mygeeto"}})
                  .accepted()
                  .at("originals")
                  .as_object()
                  .contains("mygeeto"));
  EXPECT_EQ(post("workshop/open", {{"card", "nobody"}}).status, 404);
}

TEST_F(Workshop, OneClientCannotTakeAllTheBalanceChecks) {
  const std::string route =
      "workshop/balance/" + text_at(start_check("192.0.2.1").accepted(), "id");
  EXPECT_EQ(start_check("192.0.2.1").status, 200);
  EXPECT_EQ(start_check("192.0.2.1").status, 429);
  EXPECT_EQ(start_check("192.0.2.2").status, 200);
  EXPECT_TRUE(
      eventually([&] { return get(route).accepted().at("progress").to_number<double>() > 0; }));

  send(request("DELETE", "/api/" + route)).accepted();
  EXPECT_EQ(get(route).status, 404);
  EXPECT_EQ(start_check("192.0.2.1").status, 200);
}

}  // namespace
}  // namespace swdb::server
