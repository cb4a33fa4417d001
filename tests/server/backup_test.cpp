#include "base/files.h"
#include "service_fixture.h"

namespace swdb::server {
namespace {

constexpr std::string_view kOldId = "0123456789abcdef";

class Restoring : public ServiceTest {
 protected:
  /// A game at one screen in which the Empire made `first`, and then `ends` turns were ended.
  static std::string version(std::size_t ends, std::string_view first = "end") {
    json::array moves(ends + 1, json::value("end"));
    moves[0] = first;
    return to_text(json::object{
        {"version", 1}, {"seed", 1}, {"start", parse_json(kMidGame)}, {"moves", moves}});
  }

  std::string restore(const std::string& record, json::object body = {}) {
    json::array tickets;
    for (const Pass& pass : held) {
      tickets.push_back(json::object{{"id", pass.id}, {"token", pass.token}});
    }
    body.emplace("id", kOldId);
    body["record"] = record;
    body["held"] = tickets;
    const Reply reply = post("restore", body);
    std::string outcome = text_at(reply.accepted(), "outcome");
    if (outcome == "added") held.push_back(pass_of(reply));
    return outcome;
  }

  std::size_t moves_of(const Pass& pass) { return rooms().get(pass.id)->game.move_count(); }

  std::vector<Pass> held;
};

TEST_F(Restoring, KeepsTheIdAndTheDateAndAddsNothingTwice) {
  EXPECT_EQ(restore(version(2), {{"updated", 1000}}), "added");
  EXPECT_EQ(held[0].id, kOldId);
  const json::value summary = summaries(held).at("games").at(0);
  EXPECT_EQ(summary.at("updated"), 1000);
  EXPECT_EQ(summary.at("mode"), "hotseat");
  EXPECT_EQ(restore(version(2)), "known");
  EXPECT_EQ(restore(version(1)), "known");
  EXPECT_EQ(moves_of(held[0]), 3);
}

TEST_F(Restoring, MovesAGameOnAndKeepsBothWhereTheyPart) {
  restore(version(1));
  EXPECT_EQ(restore(version(4)), "advanced");
  EXPECT_EQ(restore(version(6, "play imperial-shuttle")), "added");
  EXPECT_EQ(restore(version(6, "play imperial-shuttle")), "known");
  restart();
  ASSERT_EQ(held.size(), 2);
  EXPECT_EQ(moves_of(held[0]), 5);
  EXPECT_EQ(moves_of(held[1]), 7);
}

TEST_F(Restoring, NeverReopensAResignedGame) {
  restore(version(1));
  gesture(held[0], "resign").accepted();
  EXPECT_EQ(restore(version(1)), "known");
  EXPECT_EQ(restore(version(3)), "added");
  EXPECT_EQ(moves_of(held[0]), 2);
}

TEST_F(Restoring, LeavesAnothersGameAlone) {
  restore(version(1));
  const Pass owner = held[0];
  held[0].token = "wrong";
  EXPECT_EQ(restore(version(4)), "added");
  EXPECT_NE(held[1].id, owner.id);
  EXPECT_EQ(moves_of(owner), 2);
  EXPECT_EQ(get(owner).status, 200);
}

TEST_F(Restoring, TakesNoOddIdAndStartsNoCommand) {
  restore(version(1), {{"id", "../../../../health"}});
  EXPECT_THAT(held[0].id, Not(HasSubstr("/")));

  json::object record = parse_json(version(1)).as_object();
  record["players"] = parse_json(R"({"rebel": {"bot": "exec:true"}})");
  const Reply reply = post(
      "restore",
      {{"id", kOldId}, {"record", to_text(record)}, {"seat", "empire"}, {"held", json::array{}}});
  EXPECT_EQ(reply.status, 400);
  EXPECT_THAT(reply.body, HasSubstr("cannot go on here"));
}

TEST_F(Restoring, GivesBackAGamesLineInThePlayersRecord) {
  const Pass pass = start("easy");
  get(pass, "/hint").accepted();
  gesture(pass, "resign").accepted();
  const json::value before = summaries({pass}).at("games").at(0);
  const std::string record = get(pass, "/record").body;
  call("DELETE", pass, "").accepted();
  restore(record, {{"id", pass.id}, {"seat", "empire"}, {"updated", before.at("updated")}});
  EXPECT_EQ(summaries(held).at("games").at(0), before);
}

class RecoveryLink : public ServiceTest {
 protected:
  Reply with_key(const std::string& method, const json::object& body = {},
                 const std::string& query = {}) {
    Request sent = request(method, "/api/recovery" + query, to_text(body));
    sent.headers["authorization"] = "Bearer " + key;
    return send(sent);
  }
  void make(std::string_view content) {
    key = text_at(post("recoveries", {{"content", content}}).accepted(), "key");
  }

  std::string key;
};

TEST_F(RecoveryLink, OutlastsARestartAndRefusesAStaleWrite) {
  make("first");
  EXPECT_EQ(with_key("POST", {{"revision", 1}, {"content", "second"}}).status, 200);
  EXPECT_EQ(with_key("POST", {{"revision", 1}, {"content", "rival"}}).status, 409);
  EXPECT_FALSE(frontend->backend().store().fill_locker(key, {2, "racing"}));
  restart();
  EXPECT_EQ(with_key("GET").accepted(), (json::object{{"revision", 2}, {"content", "second"}}));
  EXPECT_EQ(with_key("GET", {}, "?since=2").accepted(), (json::object{{"revision", 2}}));
}

TEST_F(RecoveryLink, OpensOnlyToItsKeyAndUntilItIsCancelled) {
  make("first");
  EXPECT_EQ(get("recovery").status, 404);
  with_key("DELETE").accepted();
  EXPECT_EQ(with_key("GET").status, 404);
  EXPECT_EQ(with_key("POST", {{"revision", 0}, {"content", "again"}}).status, 404);
}

TEST_F(RecoveryLink, ShowsNeitherKeyNorContentInTheDatabase) {
  make("the token of a seat");
  frontend.reset();
  const std::string bytes = read_file(database_path(folder.path), 1 << 20);
  EXPECT_THAT(bytes, HasSubstr(SecretTokens().hash(key)));
  EXPECT_THAT(bytes, Not(HasSubstr(key)));
  EXPECT_THAT(bytes, Not(HasSubstr("token of a seat")));
}

}  // namespace
}  // namespace swdb::server
