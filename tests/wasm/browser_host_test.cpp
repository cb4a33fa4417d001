#include "wasm/browser_host.h"

#include <gmock/gmock.h>

namespace swdb::wasm {
namespace {

using testing::HasSubstr;

/// A host, and the little of a page that keeps one game for it.
class Page : public testing::Test {
 protected:
  json::object order(const json::object& given) {
    json::object outcome = parse_json(host->carry_out(to_text(given))).as_object();
    for (const json::value& change : outcome.at("changes").as_array()) keep(change.as_object());
    return outcome;
  }

  json::object request(std::string_view method, const std::string& route,
                       const json::object& body = {}, json::object more = {}) {
    more.insert({{"type", "request"},
                 {"method", method},
                 {"target", "/api/" + route},
                 {"headers", json::object{{"authorization", "Bearer owner"}}},
                 {"body", to_text(body)}});
    return order(more);
  }

  static json::object body_of(const json::object& outcome, int status = 200) {
    const json::value& reply = outcome.at("reply");
    EXPECT_EQ(reply.at("status"), status) << to_text(reply);
    return parse_json(reply.at("body").as_string()).as_object();
  }

  /// The route of a new game against `easy`, in which the Empire is to move.
  std::string start(std::string_view seat) {
    const json::object upload{
        {"record", R"({"version":1,"seed":"1","moves":[]})"}, {"seat", seat}, {"opponent", "easy"}};
    return "games/" + std::string(body_of(request("POST", "records", upload)).at("id").as_string());
  }

  void update(const json::object& game) {
    order({{"type", "update"}, {"games", json::array{json::value(game)}}});
  }

  void work_to_the_end() {
    while (order({{"type", "work"}}).at("has_work").as_bool()) {
    }
  }

  void keep(json::object change) {
    if (!change.contains("erased")) {
      json::array moves = stored.contains("moves") ? stored.at("moves").as_array() : json::array();
      moves.resize(change.at("first_move").to_number<std::size_t>());
      for (const json::value& move : change.at("moves").as_array()) moves.push_back(move);
      change["moves"] = std::move(moves);
    }
    stored = std::move(change);
  }

  std::optional<BrowserHost> host{std::in_place};
  json::object stored;
};

TEST_F(Page, ABotMovesOnlyWhenGivenTime) {
  const std::string game = start("rebel");
  EXPECT_EQ(body_of(request("GET", game)).at("seq"), 0);
  EXPECT_EQ(stored.at("awaits_bot"), true);
  work_to_the_end();
  EXPECT_EQ(body_of(request("GET", game)).at("to_move"), "rebel");
  EXPECT_EQ(stored.at("awaits_bot"), false);
}

TEST_F(Page, ANewHostAsksForTheMovesOfAGameThatItOpens) {
  const std::string game = start("rebel");
  work_to_the_end();
  const json::object before = body_of(request("GET", game + "/table"));

  host.emplace();
  json::object head = stored;
  head.erase("moves");
  update(head);
  EXPECT_EQ(request("GET", game + "/table").at("needs"), stored.at("id"));
  update(stored);
  EXPECT_EQ(body_of(request("GET", game + "/table")), before);
}

TEST_F(Page, ASocketHearsOfAnotherTabsChanges) {
  const std::string game = start("empire");
  request("GET", game + "/live", {}, {{"socket", 7}});
  order({{"type", "say"}, {"socket", 7}, {"text", R"({"type":"hello"})"}});
  const json::object erased{{"id", stored.at("id")}, {"erased", true}};
  const json::value heard =
      order({{"type", "update"}, {"games", json::array{json::value(erased)}}}).at("messages");
  EXPECT_EQ(heard, parse_json(R"([{"socket": 7, "text": "{\"type\":\"gone\"}"}])"));
  body_of(request("GET", game), 404);
}

TEST_F(Page, AFlagFallsByThePagesUptimeInAGameThatNobodyHasOpened) {
  const auto tick = [&](int uptime) { return order({{"type", "tick"}, {"uptime", uptime}}); };
  const json::object timed{{"opponent", "hotseat"}, {"clock", json::object{{"seconds", 60}}}};
  body_of(request("POST", "games", timed, {{"uptime", 5000}}));

  host.emplace();
  json::object head = stored;
  head.erase("moves");
  update(head);
  const json::object early = tick(64'999);
  EXPECT_EQ(early.at("clock_runs"), true);
  EXPECT_FALSE(early.contains("needs"));
  EXPECT_EQ(tick(65'000).at("needs"), stored.at("id"));
  update(stored);
  EXPECT_EQ(tick(65'000).at("clock_runs"), false);
  EXPECT_THAT(std::string(stored.at("head").as_string()), HasSubstr(R"("on_time":true)"));
}

TEST_F(Page, ADamagedGameIsReportedAsSuch) {
  const std::string game = start("empire");
  stored["head"] = 5;
  update(stored);
  EXPECT_THAT(to_text(body_of(request("GET", game), 500)), HasSubstr("damaged"));
}

TEST_F(Page, ItGivesAnUnfinishedRecordButNoInvitation) {
  EXPECT_TRUE(body_of(request("GET", start("empire") + "/record")).contains("seed"));
  const json::object refused = request("POST", "games", {{"opponent", "human"}});
  EXPECT_THAT(to_text(body_of(refused, 403)), HasSubstr("needs a server"));
  EXPECT_TRUE(refused.at("changes").as_array().empty());
}

TEST_F(Page, ABodyPastTheLimitIsRefused) {
  body_of(request("POST", "games", {{"name", std::string(service::kMaxBodyBytes, 'x')}}), 413);
}

}  // namespace
}  // namespace swdb::wasm
