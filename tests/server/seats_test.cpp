#include "service_fixture.h"

namespace swdb::server {
namespace {

class Seats : public ServiceTest {
 protected:
  Reply join_with(const Pass& host, std::string_view invite, json::value key = nullptr) {
    return post(Pass{host.id}, "/join", {{"invite", invite}, {"key", std::move(key)}});
  }
  std::string invite_again(const Pass& host) {
    return text_at(post(host, "/invite").accepted(), "invite");
  }

  /// A game of the Rebels against `easy`.
  static Game as_rebel() {
    return Game(GameSetup{.cards = core_set(),
                          .players = {{{{.bot = "easy"}, {.name = "Ana"}}}},
                          .seed = {.low = 1}});
  }
  json::object open(const Game& game, json::object body) {
    body["record"] = record_text(game.record());
    return table(pass_of(post("records", body)));
  }
};

TEST_F(Seats, AJoinWhoseReplyWasLostCanBeSentAgain) {
  const Pass host = start("human");
  const Pass lost = pass_of(join_with(host, host.invite, "a key of the guest's own"));
  restart();
  EXPECT_EQ(join_with(host, host.invite).status, 403);
  EXPECT_EQ(join_with(host, host.invite, "the key of somebody else").status, 403);
  EXPECT_EQ(join_with(host, host.invite, "short").status, 400);
  const Pass guest = pass_of(join_with(host, host.invite, "a key of the guest's own"));
  EXPECT_EQ(guest.token, lost.token);
  EXPECT_EQ(table(guest).at("seat"), "rebel");
}

TEST_F(Seats, AGuestWhoNeverArrivedCanBeInvitedAgain) {
  const Pass host = start("human");
  const Pass lost = join(host);
  restart();
  EXPECT_EQ(table(host).at("open_seat"), "rebel");
  const std::string second = invite_again(host);
  const Pass guest = pass_of(join_with(host, second));
  EXPECT_EQ(get(lost).status, 401);
  EXPECT_EQ(join_with(host, second).status, 403);
  EXPECT_NE(invite_again(host), second);
  EXPECT_EQ(table(guest).at("seat"), "rebel");
}

TEST_F(Seats, ASeatWhoseHandHasBeenSeenCannotBeGivenAway) {
  const Pass host = start("human");
  const Pass guest = join(host);
  const std::string second = invite_again(host);
  get(guest).accepted();
  restart();
  EXPECT_FALSE(table(host).contains("open_seat"));
  EXPECT_EQ(join_with(host, second).status, 403);
  EXPECT_EQ(post(host, "/invite").status, 409);
  EXPECT_EQ(post(guest, "/invite").status, 409);
  EXPECT_EQ(post(Pass{host.id}, "/invite").status, 401);

  gesture(host, "resign").accepted();
  EXPECT_EQ(post(pass_of(post(host, "/rematch")), "/invite").status, 409);
  EXPECT_EQ(post(start("easy"), "/invite").status, 409);
}

TEST_F(Seats, ANewDeviceGetsAnInvitationAndTheFirstStillWorks) {
  for (const bool first : {true, false}) {
    const Pass host = start("human");
    const std::string second = invite_again(host);
    EXPECT_EQ(invite_again(host), second);
    join_with(host, first ? host.invite : second).accepted();
    EXPECT_EQ(join_with(host, first ? second : host.invite).status, 403);
  }
}

TEST_F(Seats, AResignedGameCannotBeJoined) {
  const Pass host = start("human");
  EXPECT_FALSE(gesture(host, "resign").accepted().contains("open_seat"));
  EXPECT_EQ(join_with(host, host.invite).status, 409);
  EXPECT_EQ(post(host, "/invite").status, 409);
}

TEST_F(Seats, ASummarySaysWhetherTheSeatIsOnAnotherDevice) {
  const Pass host = start("human");
  const Pass guest = join(host);
  EXPECT_EQ(post(Pass{host.id, "guess"}, "/devices").status, 401);
  post(host, "/devices").accepted();
  restart();
  const json::array games = summaries({host, guest}).at("games").as_array();
  EXPECT_EQ(games.at(0).at("shared"), true);
  EXPECT_EQ(games.at(1).at("shared"), false);
}

TEST_F(Seats, AFinishedRecordSeatsItsPlayerOnTheirOwnSide) {
  Game game = as_rebel();
  game.resign(Seat::rebel);
  for (const json::object& body : {json::object{}, json::object{{"seat", "empire"}}}) {
    const json::object opened = open(game, body);
    EXPECT_EQ(opened.at("seat"), "rebel");
    EXPECT_EQ(opened.at("winner"), "empire");
    EXPECT_EQ(opened.at("mode"), "bot");
  }
  game.set_player(Seat::empire, {.name = "Luz"});
  EXPECT_EQ(open(game, {{"seat", "empire"}, {"name", "Ana"}}).at("seat"), "rebel");
  EXPECT_EQ(open(game, {{"seat", "empire"}}).at("seat"), "empire");
}

TEST_F(Seats, AnUnfinishedRecordChangesSidesOnlyIfAskedTo) {
  const json::object kept = open(as_rebel(), {{"seat", "empire"}, {"keep_side", true}});
  EXPECT_EQ(kept.at("seat"), "rebel");
  EXPECT_EQ(kept.at("players").at("rebel").at("name"), "Ana");
  EXPECT_EQ(kept.at("players").at("empire").at("bot"), "normal");
  EXPECT_EQ(open(as_rebel(), {}).at("seat"), "rebel");
  EXPECT_EQ(open(as_rebel(), {{"seat", "empire"}}).at("seat"), "empire");
}

TEST_F(Seats, ANameWithNothingVisibleIsNoName) {
  const auto name_of_seat = [](const json::object& shown) {
    return shown.at("players").at("rebel").at("name");
  };
  for (const std::string name : {"    ", "\u200b", "\u3164\u00a0", "李", "👩\u200d🚀"}) {
    const json::value expected(name == "李" || name.starts_with("👩") ? name : "");
    const Pass host = start("human");
    post(Pass{host.id}, "/join", {{"invite", host.invite}, {"name", name}}).accepted();
    EXPECT_EQ(name_of_seat(table(host)), expected);
    EXPECT_EQ(name_of_seat(table(pass_of(post("games", {{"seat", "rebel"}, {"name", name}})))),
              expected);
    Game game = as_rebel();
    game.set_player(Seat::rebel, {.name = name});
    EXPECT_EQ(name_of_seat(open(game, {})), expected);
  }
}

TEST_F(Seats, ARequestToUndoSaysWhatWouldGoAndStandsUntilItIsAnswered) {
  const Pass empire = start_from(kMidGame, "human");
  const Pass rebel = join(empire);
  play(empire, {"end"}).accepted();
  play(rebel, {"play alliance-shuttle"}).accepted();
  const json::object own = get(empire, "/undo").accepted();
  EXPECT_EQ(own.at("other_moves"), 1);
  EXPECT_THAT(to_text(own.at("log")), HasSubstr("darth-vader"));
  EXPECT_EQ(get(rebel, "/undo").accepted().at("other_moves"), 0);
  EXPECT_EQ(get(Pass{empire.id}, "/undo").status, 401);

  gesture(empire, "undo").accepted();
  EXPECT_EQ(gesture(rebel, "undo").status, 409);
  EXPECT_EQ(play(rebel, {"play luke-skywalker"}).accepted().at("undo").at("asked_by"), "empire");
  const json::object asked = get(rebel, "/undo?lang=es").accepted();
  EXPECT_THAT(text_at(asked, "summary"), HasSubstr("una jugada del Imperio y 2 jugadas tuyas"));
  EXPECT_THAT(to_text(asked.at("log")), Not(HasSubstr("darth-vader"))) << "it was drawn in secret";
  EXPECT_EQ(gesture(rebel, "answer_undo", {{"grant", true}}).accepted().at("to_move"), "empire");
}

TEST_F(Seats, ARequestToUndoIsWithdrawnByMovingOn) {
  const Pass empire = start_from(kMidGame, "human");
  play(empire, {"commit stormtrooper", "commit stormtrooper", "resolve x-wing"}).accepted();
  EXPECT_EQ(gesture(empire, "undo").accepted().at("undo").at("asked_by"), "empire");
  EXPECT_EQ(play(empire, {"end"}).accepted().at("undo").at("asked_by"), nullptr);
}

}  // namespace
}  // namespace swdb::server
