#include "../../bench/server/crash.h"
#include "../../bench/server/load.h"
#include "server/http/wire.h"
#include "server/server.h"
#include "service_fixture.h"

namespace swdb::server {
namespace {

using drill::Duel;
using drill::Http;
using drill::WebSocket;
using testing::IsEmpty;
using namespace std::chrono_literals;

class Sockets : public testing::Test {
 protected:
  /// Starts the server on first use, so that a test can set `options` before.
  int port() {
    if (!server_) {
      server_.emplace(options);
      port_ = server_->listener.port();
      thread_ = std::thread([this] { server_->run(); });
    }
    return port_;
  }

  void TearDown() override {
    server_->listener.stop();
    thread_.join();
  }

  int status_of(const std::string& bytes) {
    Http http(port());
    http.write(bytes);
    return http.read_reply().status;
  }

  drill::ScratchFolder folder;
  Options options{.port = 0, .data = folder.path, .cards = core_set(), .new_seed = counted_seeds()};

 private:
  std::optional<Server> server_;
  int port_ = 0;
  std::thread thread_;
};

constexpr const char* kPost = "POST /api/rules HTTP/1.1\r\nHost: localhost\r\n";

TEST_F(Sockets, FollowersHearOfMovesPresenceAndDeletion) {
  Http http(port());
  const Duel duel(http);
  const auto rebel_connected = [&] {
    return http.get(duel.route("/table")).accepted().at("players").at("rebel").at("connected");
  };
  WebSocket spectator(port(), duel.id);
  spectator.say({{"type", "hello"}});
  EXPECT_EQ(to_text(spectator.listen()), R"({"type":"changed","seq":0,"only_moves":false})");
  spectator.say({{"type", "ping"}});
  EXPECT_EQ(spectator.listen().at("type"), "pong");
  {
    WebSocket rebel(port(), duel.id);
    rebel.hello(duel.tokens[1]);
    EXPECT_EQ(spectator.listen().at("type"), "changed");
    EXPECT_EQ(rebel_connected(), true);
  }
  EXPECT_EQ(spectator.listen().at("type"), "changed");
  EXPECT_EQ(rebel_connected(), false);

  http.post(duel.route("/moves"), {{"seq", 0}, {"move", "end"}}, duel.tokens[0]).accepted();
  EXPECT_EQ(to_text(spectator.listen()), R"({"type":"changed","seq":1,"only_moves":true})");
  for (const std::string& token : duel.tokens) {
    EXPECT_EQ(status_of(fmt::format(
                  "DELETE /api/{} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {}\r\n\r\n",
                  duel.route(), token)),
              200);
  }
  EXPECT_EQ(spectator.listen().at("seq"), 2);
  EXPECT_EQ(spectator.listen().at("type"), "gone");
}

TEST_F(Sockets, AWebSocketIsRefusedToOtherSitesAndClosedOnNonsense) {
  EXPECT_EQ(WebSocket(port(), "any", "Origin: http://other.example\r\n").status, 403);
  for (const json::object& message :
       {json::object{{"type", "ping"}}, json::object{{"type", "hello"}, {"token", 7}},
        json::object{{"type", "hello"}, {"token", std::string(kMaxMessageBytes, 'a')}}}) {
    WebSocket socket(port(), "any");
    socket.say(message);
    EXPECT_THAT([&] { socket.listen(); },
                testing::ThrowsMessage<drill::Disconnected>(HasSubstr("closed the WebSocket")));
  }
}

TEST_F(Sockets, WhatIsTooLargeOrMalformedIsRefusedAtOnce) {
  const std::string post = kPost;
  EXPECT_EQ(status_of(post + "Content-Length: 99999999999\r\n\r\n"), 413);
  EXPECT_EQ(status_of(post + "Transfer-Encoding: chunked\r\n\r\nfffff\r\n"), 413);
  EXPECT_EQ(status_of(post + "X: " + std::string(2 * kMaxHeaderBytes, 'a') + "\r\n\r\n"), 431);
  EXPECT_EQ(status_of(post + "Content-Length: 1000\r\n\r\n" + std::string(1000, '[')), 400);
  EXPECT_EQ(status_of("\x16\x03\x01 hello\r\n\r\n"), 400);
  EXPECT_EQ(status_of("PUT /api/rules HTTP/1.1\r\nHost: localhost\r\n\r\n"), 405);
  EXPECT_EQ(Http(port()).post("records", {{"record", std::string(100'000, ' ')}}).status, 400);
}

TEST_F(Sockets, PipelinedAndExpectantRequestsAreAnswered) {
  Http http(port());
  http.write("HEAD /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n" + std::string(kPost) +
             "Expect: 100-continue\r\nContent-Length: 2\r\n\r\n");
  EXPECT_THAT(http.read_through("\r\n\r\n"), HasSubstr("Content-Length: 11"));
  EXPECT_EQ(http.read_reply().status, 100);
  http.write("{}");
  EXPECT_EQ(http.read_reply().status, 200);
}

TEST_F(Sockets, ATargetMayNameTheHostAndEveryReplyHasADate) {
  Http http(port());
  http.write("GET HTTP://localhost:1/api/health?lang=es HTTP/1.1\r\nHost: other.example\r\n\r\n");
  EXPECT_THAT(http.read_through("\r\n\r\n"),
              testing::AllOf(HasSubstr("200 OK"), HasSubstr("Date: ")));
  EXPECT_EQ(status_of("GET http://other.example/api/health HTTP/1.1\r\nHost: localhost\r\n\r\n"),
            403);
  EXPECT_EQ(http_date(std::chrono::system_clock::from_time_t(784'111'777)),
            "Sun, 06 Nov 1994 08:49:37 GMT");
}

TEST_F(Sockets, ALongReplayIsChunkedAndTheConnectionGoesOn) {
  Http http(port());
  const json::object ticket = http.post("records", {{"record", idle_record(1001)}}).accepted();
  const std::string route = "games/" + text_at(ticket, "id") + "/replay?form=changes";
  EXPECT_EQ(http.get(route).accepted().at("frames").as_array().size(), 1002);
  http.write("HEAD /api/" + route + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
  EXPECT_THAT(http.read_through("\r\n\r\n"), HasSubstr("chunked"));
  EXPECT_EQ(http.get("health").status, 200);

  http.write("GET /api/" + route + " HTTP/1.0\r\nHost: localhost\r\n\r\n");
  EXPECT_THAT(http.read_through("\r\n\r\n{"), Not(HasSubstr("chunked")));
  EXPECT_TRUE(http.is_dropped());
}

TEST_F(Sockets, OnlyAFewLargeBodiesAreReadAtATime) {
  const std::string head = fmt::format(
      "POST /api/records HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
      "Content-Length: {}\r\n\r\n",
      kLargeBodyBytes + 1);
  std::deque<Http> senders;
  for (int count = 0; count < kMaxLargeBodies; ++count) {
    senders.emplace_back(port()).write(head);
    EXPECT_EQ(senders.back().read_reply().status, 100);
  }
  EXPECT_EQ(status_of(head), 503);
  EXPECT_EQ(Http(port()).post("records", {{"record", idle_record(1)}}).status, 200);
  senders.pop_front();
  EXPECT_TRUE(eventually([&] { return status_of(head) == 100; }));
}

TEST_F(Sockets, NoneIsLeftToAProgramThatTheServerStarts) {
  Http http(port());
  http.get("health").accepted();
  int found = 0;
  for (int file = 0; file < 1000; ++file) {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    if (getsockname(file, reinterpret_cast<sockaddr*>(&address), &size) != 0 ||
        address.sin_family != AF_INET || ntohs(address.sin_port) != port()) {
      continue;
    }
    ++found;
    EXPECT_EQ(fcntl(file, F_GETFD), FD_CLOEXEC);
  }
  EXPECT_EQ(found, 2);
}

TEST_F(Sockets, SlowAndSilentClientsAreDropped) {
  options.connections.patience = 500ms;
  options.connections.silence = 500ms;
  Http mute(port());
  Http unfinished(port());
  unfinished.write(kPost + std::string("Content-Length: 9\r\n\r\n{"));
  Http idle(port());
  idle.get("health").accepted();
  WebSocket rude(port(), "any");
  WebSocket deaf(port(), "any");
  deaf.hello("");
  for (Http* client : std::array<Http*, 5>{&mute, &unfinished, &idle, &rude, &deaf}) {
    EXPECT_TRUE(client->is_dropped());
  }

  const Http dripping(port());
  dripping.write(kPost);
  const auto drip = [&] { return eventually([&] { return dripping.write("x"), false; }); };
  EXPECT_THROW(drip(), drill::Disconnected);
}

TEST_F(Sockets, ConnectionsPastTheLimitAreToldSo) {
  options.connections.connections = 1;
  std::optional<Http> first(port());
  first->get("health").accepted();
  EXPECT_EQ(Http(port()).get("health").status, 503);
  first.reset();
  EXPECT_TRUE(eventually([&] { return Http(port()).get("health").status == 200; }));
}

TEST_F(Sockets, ABusyPortIsToldFromOtherFailures) {
  EXPECT_THROW(Listener("127.0.0.1", port(), {}), PortInUse);
}

TEST_F(Sockets, OfManyCopiesOfOneMoveOnlyOneApplies) {
  Http http(port());
  const Duel duel(http);
  std::atomic<int> accepted = 0;
  const json::object move{{"seq", 0}, {"move", "end"}};
  EXPECT_THAT(drill::in_parallel(8,
                                 [&](int) {
                                   const Reply reply = Http(port()).post(duel.route("/moves"), move,
                                                                         duel.tokens[0]);
                                   accepted += reply.status == 200 ? 1 : 0;
                                 }),
              IsEmpty());
  EXPECT_EQ(accepted, 1);
}

TEST_F(Sockets, ManyGamesBotsAndReviewsRunTogether) {
  options.idle = {};  // So that games also leave memory in mid-play.
  drill::Load load(
      port(), {.games = 20, .moves_each = 15, .interval = 100ms, .bot_games = 2, .reviewers = 1});
  EXPECT_THAT(load.failures, IsEmpty());
  EXPECT_EQ(load.updates.count(), 300);
}

std::string program() {
  const char* path = std::getenv("SWDB");
  if (path == nullptr) throw std::runtime_error("set SWDB to the path of the program");
  return path;
}

TEST(Crashes, LoseNoAcknowledgedMove) {
  const drill::Crashes crashes(program(), {.rounds = 5, .games = 8});
  EXPECT_THAT(crashes.failures, IsEmpty());
  EXPECT_GE(crashes.acknowledged, 5);
}

TEST(Crashes, SigtermUnderLoadAnswersEveryMoveThatItSaved) {
  const drill::Crashes crashes(program(), {.rounds = 3, .games = 8, .signal = SIGTERM});
  EXPECT_THAT(crashes.failures, IsEmpty());
  EXPECT_EQ(crashes.clean_exits, 3);
  EXPECT_EQ(crashes.kept_unacknowledged, 0);
}

}  // namespace
}  // namespace swdb::server
