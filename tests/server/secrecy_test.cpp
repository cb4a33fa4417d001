#include "base/files.h"
#include "notation/move_text.h"
#include "server/http/content.h"
#include "server/qr_code.h"
#include "service_fixture.h"

namespace swdb::server {
namespace {

class Secrecy : public ServiceTest {
 protected:
  Pass upload(const Game& game, Seat seat) {
    return pass_of(post(
        "records",
        {{"record", record_text(game.record())}, {"seat", name_of(seat)}, {"opponent", "human"}}));
  }

  std::string table_but_id(const Pass& pass) {
    json::object seen = table(pass);
    seen.erase("id");
    return to_text(seen);
  }

  int status_with(const std::map<std::string, std::string>& headers) {
    Request sent = request("GET", "/api/health");
    for (const auto& [name, value] : headers) sent.headers[name] = value;
    return send(sent).status;
  }
};

TEST_F(Secrecy, RearrangingHiddenCardsChangesNoByteOfATable) {
  Random random(1);
  const GameSetup setup{.cards = core_set(), .seed = {1, 2}};
  Game game(setup);
  for (int sample = 0; sample < 24 && !game.winner(); ++sample) {
    const Seat seat = kSeats[sample % 2];
    const Pass real = upload(Game(setup, game.state()), seat);
    const Pass other = upload(Game(setup, sample_world(view_of(game.state(), seat), random)), seat);
    EXPECT_EQ(table_but_id(real), table_but_id(other));
    EXPECT_EQ(table_but_id({real.id}), table_but_id({other.id}));
    for (int count = 0; count < 23 && !game.winner(); ++count) {
      const MoveList legal = game.legal();
      game.play(legal[random.below(legal.size())]);
    }
  }
}

TEST_F(Secrecy, FramesAndTheLogHideWhatTheOtherDrew) {
  const auto story = [&](std::string_view deck, bool spectator) {
    const Pass empire = start_from(
        fmt::format(R"({{"empire": {{"hand": ["at-st", "at-st", "at-st", "at-st"], "deck": {}}}}})",
                    deck),
        "human");
    const Pass other = spectator ? Pass{empire.id} : join(empire);
    play(empire, {"end"}).accepted();
    return json::array{get(other, "/table?since=0").accepted().at("frames"),
                       table(other).at("log")};
  };
  for (const bool spectator : {false, true}) {
    const json::array one = story(R"(["darth-vader", "at-at"])", spectator);
    EXPECT_THAT(to_text(one), HasSubstr("drew"));
    EXPECT_EQ(one, story(R"(["at-at", "darth-vader"])", spectator));
  }
}

TEST_F(Secrecy, AGestureCannotBeUsedToGuessACard) {
  const Pass empire = start_from(kMidGame, "human");
  const auto guess = [&](const std::string& card) {
    return play(empire, {"commit stormtrooper", "commit stormtrooper", "resolve x-wing", card});
  };
  // The Bossk that refills the row could be paid for, and Dengar lies under him.
  const Reply right = guess("buy bossk");
  EXPECT_EQ(right.status, 400);
  EXPECT_EQ(right.body, guess("buy dengar").body);
}

TEST_F(Secrecy, WhatShowsAllCardsWaitsForTheEnd) {
  options.new_seed = Options().new_seed;
  restart();
  const Pass empire = start("human");
  for (const char* route : {"/record", "/replay?as=all", "/replay?as=empire", "/review"}) {
    EXPECT_EQ(get(empire, route).status, 409) << route;
  }
  EXPECT_EQ(post(empire, "/retry", {{"frame", 0}, {"opponent", "easy"}}).status, 409);
  EXPECT_EQ(get(empire, "/table?seat=rebel").status, 403);
  EXPECT_EQ(get(Pass{empire.id}, "?seat=rebel").body, get(Pass{empire.id}).body);

  const std::string seed = seed_text(rooms().get(empire.id)->game.record().seed);
  EXPECT_THAT(get(empire, "/table").body, Not(HasSubstr(seed)));
  gesture(empire, "resign").accepted();
  EXPECT_THAT(get(empire, "/record").body, HasSubstr(seed));
}

TEST_F(Secrecy, TheDatabaseIsPrivateAndHoldsNoToken) {
  const Pass pass = start("human");
  frontend.reset();
  const auto path = database_path(folder.path);
  const std::string bytes = read_file(path, 1 << 20);
  EXPECT_NE(bytes.find(pass.id), std::string::npos);
  EXPECT_EQ(bytes.find(pass.token), std::string::npos);
  EXPECT_EQ(bytes.find(pass.invite), std::string::npos);
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(path).permissions(), perms::owner_read | perms::owner_write);
}

TEST_F(Secrecy, OtherSitesAreRefused) {
  EXPECT_EQ(status_with({{"host", "LOCALHOST:81"}, {"origin", "http://localhost:81"}}), 200);
  EXPECT_EQ(status_with({{"host", "[::1]:80"}}), 200);
  for (const char* host : {"", "other.example", "localhost.other.example", "127.0.0.1.example"}) {
    EXPECT_EQ(status_with({{"host", host}, {"origin", std::string("http://") + host}}), 403)
        << host;
  }
  for (const char* origin : {"null", "http://other.example", "http://localhost:81"}) {
    EXPECT_EQ(status_with({{"origin", origin}}), 403) << origin;
  }
  EXPECT_EQ(status_with({{"sec-fetch-site", "cross-site"}}), 403);
}

TEST_F(Secrecy, APublicUrlIsAcceptedAndUsedForLinks) {
  EXPECT_EQ(get("sharing").accepted().at("loopback"), true);
  options.public_url = "HTTPS://Cards.example:443/";
  restart();
  EXPECT_EQ(get("sharing").body, R"({"origin":"https://cards.example","loopback":false})");
  EXPECT_EQ(status_with({{"host", "cards.example"}, {"origin", "https://cards.example"}}), 200);
  EXPECT_EQ(status_with({{"host", "cards.example"}, {"origin", "http://cards.example"}}), 403);
  for (const char* url : {"cards.example", "https://", "https://a.example/game", "ftp://a",
                          "https://a?", "https://me@a", "https:a"}) {
    EXPECT_THROW(parse_origin(url), Error) << url;
  }
}

TEST(Site, BelievesOnlyItsOwnProxyAboutTheClient) {
  const Site site("127.0.0.1", "127.0.0.1", 80, "https://cards.example");
  const auto client = [&](const char* address, const char* forwarded) {
    return site.client_of({.target = "/",
                           .headers = {{"x-forwarded-for", forwarded}},
                           .body = "",
                           .address = address});
  };
  EXPECT_EQ(client("127.0.0.1", "192.0.2.1, 192.0.2.2"), client("192.0.2.2", ""));
  EXPECT_EQ(client("192.0.2.3", "192.0.2.1"), client("192.0.2.3", ""));
  EXPECT_NE(client("192.0.2.3", ""), client("192.0.2.1", ""));
  EXPECT_EQ(client("2001:db8::1", ""), client("2001:db8::2", ""));
  EXPECT_NE(client("2001:db8::1", ""), client("2001:db8:0:1::1", ""));
  for (const char* spelled : {"::ffff:192.0.2.5", "::FFFF:c000:205", "192.0.2.5:4711",
                              "[::ffff:192.0.2.5]:4711", "[::ffff:192.0.2.5]"}) {
    EXPECT_EQ(client("127.0.0.1", spelled), client("192.0.2.5", "")) << spelled;
    EXPECT_NE(client("127.0.0.1", spelled), client("::1", "::ffff:192.0.2.6")) << spelled;
  }
  EXPECT_EQ(client("::1", "[2001:db8:5::1]:4711"), client("2001:db8:5::2", ""));
  for (const char* nonsense : {"", "unknown", "[", "[]:", ":", "a@192.0.2.5", "192.0.2.5:x", "%"}) {
    EXPECT_EQ(client("127.0.0.1", nonsense), client("127.0.0.1", "127.0.0.1")) << nonsense;
  }
}

TEST_F(Secrecy, EveryReplyForbidsForeignContent) {
  for (const char* target : {"/api/health", "/api/nothing", "/"}) {
    EXPECT_THAT(frontend->handle(request("GET", target)).headers["Content-Security-Policy"],
                HasSubstr("default-src 'none'; script-src 'self';"));
  }
}

TEST(Assets, AreCompressedAndCached) {
  const std::string script(5000, 'x');
  const std::array files{EmbeddedFile{"web/index.html", "<p>"}, EmbeddedFile{"cards/a.toml", "a"},
                         EmbeddedFile{"web/assets/a-1.js", script}};
  const Assets assets(files);
  const auto fetch = [&](const char* path, const char* header = "", const std::string& value = "") {
    return assets.serve({.target = path, .headers = {{header, value}}, .body = "", .address = ""});
  };
  EXPECT_EQ(fetch("/?x").body, "<p>");
  EXPECT_EQ(fetch("/").headers["Cache-Control"], "no-cache");
  EXPECT_EQ(fetch("/", "if-none-match", fetch("/").headers["ETag"]).status,
            HttpStatus::not_modified);
  EXPECT_EQ(fetch("/assets/a-1.js", "accept-encoding", "br, gzip;q=0").body, script);
  Response packed = fetch("/assets/a-1.js", "accept-encoding", "br, gzip");
  EXPECT_THAT(packed.body, testing::StartsWith("\x1f\x8b"));
  EXPECT_THAT(packed.headers["Cache-Control"], HasSubstr("immutable"));
  EXPECT_THROW(fetch("/cards/a.toml"), Refusal);
}

TEST(QrCode, HasItsFinderPatternAndALimit) {
  const auto rows = qr_rows("http://192.0.2.1:8077");
  ASSERT_EQ(rows.size(), 25);
  EXPECT_THAT(rows[2], testing::StartsWith("10111010"));
  EXPECT_THAT(qr_picture("http://192.0.2.1:8077")[2], testing::StartsWith("████ ▄▄▄▄▄ █"));
  EXPECT_THROW(qr_rows(std::string(kMaxQrBytes + 1, 'a')), Error);
}

}  // namespace
}  // namespace swdb::server
