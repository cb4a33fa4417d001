#include <gmock/gmock.h>

#include <future>
#include <thread>

#include "../../bench/server/client.h"
#include "../../bench/server/process.h"
#include "shell_fixture.h"

namespace swdb {
namespace {

using testing::HasSubstr;

class Joining : public Shell {
 protected:
  Joining() { server.emplace(std::getenv("SWDB"), folder / "server"); }

  json::object invite() const {
    return drill::Http(server->port)
        .post("games", {{"opponent", "human"}, {"rules", json::object{{"win", 2}}}})
        .accepted();
  }

  std::string link(const json::object& ticket, std::string_view page, std::string_view key) const {
    return fmt::format("'http://127.0.0.1:{}/#/{}/{}/{}'", server->port, page,
                       drill::text_at(ticket, "id"), drill::text_at(ticket, key));
  }

  std::optional<drill::ServerProcess> server;
};

TEST_F(Joining, ABotOutlastsARestartAndFinishesTheGameAgainstTheExample) {
  const json::object ticket = invite();
  const int port = server->port;
  const std::string route = "games/" + drill::text_at(ticket, "id");
  const std::string example = std::filesystem::absolute("../examples/lookahead.py");
  const auto in_background = [&](const std::string& script) {
    return std::async(std::launch::async, [this, script] { return run(script); });
  };
  auto guest =
      in_background("swdb join --bot easy --wait 60 >guest " + link(ticket, "join", "invite"));
  // The guest waits for the first move, which nobody makes before the restart.
  while (!std::filesystem::exists(folder / "guest") ||
         file("guest").find("secret") == std::string::npos) {
    ASSERT_EQ(guest.wait_for(std::chrono::milliseconds(10)), std::future_status::timeout);
  }
  server.reset();
  server.emplace(std::getenv("SWDB"), folder / "server", port);

  run(fmt::format("swdb join --bot \"exec:python3 '{}'\" >host {}", example,
                  link(ticket, "seat", "token")));
  guest.get();
  const json::object table = drill::Http(port).get(route + "/table").accepted();
  const bool host_won = table.at("winner").as_string() == "empire";
  EXPECT_EQ(table.at("players").at("rebel").at("name"), "Bot (Easy)");
  EXPECT_THAT(file("guest"), HasSubstr("The server is back."));
  EXPECT_THAT(file("guest"), HasSubstr(host_won ? "has lost" : "has won"));
  EXPECT_THAT(file("host"), HasSubstr(host_won ? "has won" : "has lost"));
}

TEST_F(Joining, ABotWinsWhenItsOpponentsFlagFalls) {
  const json::object ticket =
      drill::Http(server->port)
          .post("games", {{"opponent", "human"}, {"clock", json::object{{"seconds", 1}}}})
          .accepted();
  const std::string said = run("swdb join --bot easy " + link(ticket, "join", "invite"));
  EXPECT_THAT(said, HasSubstr("Each side has 1 s"));
  EXPECT_THAT(said, HasSubstr("has won: its opponent ran out of time"));
}

TEST_F(Joining, NamesTheCauseAndKeepsTheInvitation) {
  const json::object ticket = invite();
  const std::string invitation = link(ticket, "join", "invite");
  EXPECT_THAT(run("swdb join " + link(ticket, "game", "invite"), 1),
              HasSubstr("not an invitation"));
  EXPECT_THAT(run("swdb join " + link(ticket, "join", "token"), 1), HasSubstr("not valid"));
  EXPECT_THAT(run("swdb join --bot eazy " + invitation, 1), HasSubstr("unknown bot"));
  drill::Http(server->port)
      .post("games/" + drill::text_at(ticket, "id") + "/join", {{"invite", ticket.at("invite")}})
      .require_success();
  server.reset();
  EXPECT_THAT(run("swdb join " + invitation, 1), HasSubstr("Cannot reach"));
}

}  // namespace
}  // namespace swdb
