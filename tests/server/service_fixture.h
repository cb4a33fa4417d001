#pragma once

#include <gmock/gmock.h>

#include "../../bench/server/players.h"
#include "../../bench/server/process.h"
#include "cards/card_file.h"
#include "server/backend.h"
#include "server/frontend.h"

namespace swdb::server {

using drill::Reply;
using drill::text_at;
using testing::HasSubstr;
using testing::Not;

/// A game and the token, if any, that requests about it carry.
struct Pass {
  std::string id;
  std::string token{};
  std::string invite{};
};

/// Whether `done()` comes true, as other threads work, within a generous time.
template <class Done>
bool eventually(Done done) {
  const auto deadline = Clock::now() + std::chrono::seconds(60);
  while (!done()) {
    if (Clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return true;
}

/// The same deals in the same order on every run.
inline std::function<Seed()> counted_seeds() {
  return [count = std::make_shared<std::atomic<std::uint64_t>>()] { return Seed{++*count, 1}; };
}

/// A service in a scratch folder, called without sockets.
class ServiceTest : public testing::Test {
 protected:
  void SetUp() override { restart(); }

  void restart() {
    frontend.reset();
    frontend.emplace(options, Site("127.0.0.1", "127.0.0.1", 80, options.public_url));
  }

  static Request request(std::string method, std::string target, std::string body = {}) {
    return {.method = std::move(method),
            .target = std::move(target),
            .headers = {{"host", "localhost"}},
            .body = std::move(body),
            .address = "127.0.0.1"};
  }

  Reply send(const Request& sent) {
    Response response = frontend->handle(sent);
    return {static_cast<int>(response.status), std::move(response.body)};
  }

  Reply call(const std::string& method, const Pass& pass, const std::string& route,
             const json::object& body = {}) {
    Request sent = request(method, "/api/games/" + pass.id + route, to_text(body));
    if (!pass.token.empty()) sent.headers["authorization"] = "Bearer " + pass.token;
    return send(sent);
  }
  Reply get(const Pass& pass, const std::string& route = {}) { return call("GET", pass, route); }
  Reply post(const Pass& pass, const std::string& route, const json::object& body = {}) {
    return call("POST", pass, route, body);
  }
  Reply get(const std::string& route) { return send(request("GET", "/api/" + route)); }
  Reply post(const std::string& route, const json::object& body) {
    return send(request("POST", "/api/" + route, to_text(body)));
  }

  static Pass pass_of(const Reply& reply) {
    const json::object ticket = reply.accepted();
    return {text_at(ticket, "id"), text_at(ticket, "token"),
            ticket.contains("invite") ? text_at(ticket, "invite") : ""};
  }

  Pass start(std::string_view opponent, std::string_view seat = "empire") {
    return pass_of(post("games", {{"seat", seat}, {"opponent", opponent}}));
  }
  Pass join(const Pass& host) {
    return pass_of(post(Pass{host.id}, "/join", {{"invite", host.invite}, {"name", "Leia"}}));
  }
  /// As the Empire.
  Pass start_from(std::string_view position, std::string_view opponent, int seed = 1) {
    const std::string record =
        fmt::format(R"({{"version":1,"seed":"{}","start":{},"moves":[]}})", seed, position);
    return pass_of(post("records", {{"record", record}, {"opponent", opponent}}));
  }

  json::object summaries(const std::vector<Pass>& passes) {
    json::array games;
    for (const Pass& pass : passes) {
      games.push_back(json::object{{"id", pass.id}, {"token", pass.token}});
    }
    return post("summaries", {{"games", games}}).accepted();
  }

  json::object table(const Pass& pass) { return get(pass, "/table").accepted(); }
  json::value seq(const Pass& pass) { return get(pass).accepted().at("seq"); }

  Reply gesture(const Pass& pass, std::string_view kind, json::object body = {}) {
    body["kind"] = kind;
    body["seq"] = seq(pass);
    return post(pass, "/gestures", body);
  }
  Reply play(const Pass& pass, const std::vector<std::string>& moves) {
    return gesture(pass, "moves", {{"moves", json::array(moves.begin(), moves.end())}});
  }

  /// The game once it is the Empire's move again, or the game is over.
  json::object await_empire(const Pass& pass) {
    EXPECT_TRUE(eventually([&] { return get(pass).accepted().at("to_move") != "rebel"; }));
    return get(pass).accepted();
  }

  service::Rooms& rooms() { return frontend->backend().service.rooms; }

  drill::ScratchFolder folder;
  Options options{.data = folder.path, .cards = core_set(), .new_seed = counted_seeds()};
  std::optional<Frontend> frontend;
};

/// A resigned game in which both sides only ended their turns.
inline std::string idle_record(std::size_t moves) {
  return to_text(json::object{{"version", 1},
                              {"seed", 15},
                              {"rules", json::object{{"keep_hand", false}}},
                              {"moves", json::array(moves, json::value("end"))},
                              {"result", json::object{{"winner", "empire"}, {"resigned", true}}}});
}

/// The Empire can play, buy, and attack the row or the base.
inline constexpr std::string_view kMidGame = R"({
  "force": -3, "resources": 2,
  "row": ["x-wing", "at-st", "u-wing"], "galaxy_deck": ["bossk", "dengar"],
  "empire": {"hand": ["imperial-shuttle", "inquisitor"], "deck": ["darth-vader", "at-at"],
             "play": ["stormtrooper", "stormtrooper"]},
  "rebel": {"hand": ["luke-skywalker", "alliance-shuttle"], "deck": ["han-solo", "rebel-trooper"]}})";

}  // namespace swdb::server
