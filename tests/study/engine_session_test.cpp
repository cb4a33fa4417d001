#include "study/engine_session.h"

#include <gmock/gmock.h>

#include "cards/card_file.h"

namespace swdb {
namespace {

using testing::HasSubstr;

class Engine : public testing::Test {
 protected:
  json::object ask(std::string_view line) { return parse_json(session_.reply(line)).as_object(); }

  std::string refusal(std::string_view line) {
    const json::object reply = ask(line);
    EXPECT_EQ(reply.at("ok"), false) << line;
    return to_text(reply);
  }

 private:
  EngineSession session_{core_set()};
};

TEST_F(Engine, PlaysAWholeGameByThinkAndMove) {
  json::object reply =
      ask(R"({"cmd": "new", "seed": 1, "rules": {"preset": "official", "win": 2}})");
  while (reply.at("winner").is_null()) {
    const json::value move = ask(R"({"cmd": "think", "bot": "easy", "seed": 1})").at("move");
    ASSERT_THAT(reply.at("legal").as_array(), testing::Contains(move));
    reply = ask(to_text(json::object{{"cmd", "move"}, {"move", move}}));
    ASSERT_TRUE(reply.at("events").is_array());
  }
  EXPECT_TRUE(reply.at("to_move").is_null());
  EXPECT_TRUE(reply.at("legal").as_array().empty());
  EXPECT_THAT(refusal(R"({"cmd": "think", "bot": "easy"})"), HasSubstr("over"));
}

TEST_F(Engine, NamesTheSeatsOfAMatchUpByTheirFactions) {
  const std::string matchup = R"({"factions":["rebel","mandalorian"],"neutrals":"clone-wars"})";
  const json::object dealt = ask(R"({"cmd": "new", "seed": 1, "matchup": )" + matchup + "}");
  EXPECT_EQ(dealt.at("to_move"), "rebel");
  EXPECT_EQ(dealt.at("events").at(5).at("audience"), "mandalorian");
  const json::value view = ask(R"({"cmd": "view", "seat": "mandalorian"})").at("view");
  EXPECT_EQ(to_text(view.at("matchup")), matchup);
  EXPECT_EQ(view.at("mandalorian").at("base"), "concord-dawn");
  EXPECT_EQ(view.at("force"), 3);
  EXPECT_THAT(dealt.at("legal").as_array(),
              testing::Contains(ask(R"({"cmd": "think"})").at("move")));
  EXPECT_THAT(refusal(R"({"cmd": "view", "seat": "empire"})"), HasSubstr("rebel, mandalorian"));

  const json::value position = ask(R"({"cmd": "position"})").at("position");
  EXPECT_EQ(ask(R"({"cmd": "new"})").at("to_move"), "empire");
  EXPECT_EQ(ask(to_text(json::object{{"cmd", "load"}, {"position", position}})).at("legal"),
            dealt.at("legal"));
}

TEST_F(Engine, RefusesAMatchUpThatIsNoneAndKeepsItsTable) {
  const json::value legal = ask(R"({"cmd": "new", "seed": 1})").at("legal");
  for (const auto& [matchup, cause] :
       {std::pair{R"({"factions": ["rebel", "rebel"]})", "two different"},
        {R"({"factions": ["rebel"]})", "list of two"},
        {R"({"factions": ["rebel", "seperatist"]})", R"(did you mean \"separatist)"},
        {R"({"neutrals": "mandalorian"})", "has neutral cards"}}) {
    EXPECT_THAT(refusal(std::string(R"({"cmd": "new", "matchup": )") + matchup + "}"),
                HasSubstr(cause));
  }
  refusal(
      R"({"cmd": "load", "position": {"matchup": {"neutrals": "clone-wars"}, "row": ["bossk"]}})");
  EXPECT_EQ(ask(R"({"cmd": "position"})").at("legal"), legal);
}

TEST_F(Engine, ShowsASeatOnlyItsOwnHand) {
  ask(R"({"cmd": "new", "seed": "340282366920938463463374607431768211455"})");
  const json::value view = ask(R"({"cmd": "view", "seat": "rebel"})").at("view");
  EXPECT_TRUE(view.at("rebel").at("hand").at(0).is_string());
  EXPECT_TRUE(view.at("empire").at("hand").at(0).is_null());
  EXPECT_TRUE(
      ask(R"({"cmd": "view", "seat": null})").at("view").at("rebel").at("hand").at(0).is_null());
}

TEST_F(Engine, LoadsAViewAsAWorldThatTheSeedDraws) {
  ask(R"({"cmd": "new", "seed": 3})");
  const char* look = R"({"cmd": "view", "seat": "empire"})";
  const json::value view = ask(look).at("view");
  const json::object analysed = ask(R"({"cmd": "analyse"})");
  const json::object evaluated = ask(R"({"cmd": "evaluate"})");
  const auto world = [&](int seed) {
    ask(to_text(json::object{{"cmd", "load"}, {"seed", seed}, {"view", view}}));
    EXPECT_EQ(ask(look).at("view"), view);
    return ask(R"({"cmd": "position"})").at("position");
  };
  const json::value first = world(1);
  EXPECT_NE(world(2), first);
  EXPECT_EQ(world(1), first);
  EXPECT_EQ(ask(R"({"cmd": "analyse"})"), analysed);
  EXPECT_EQ(ask(R"({"cmd": "evaluate"})"), evaluated);
  EXPECT_NEAR(evaluated.at("chance").as_double(), 0.5, 0.3);
}

TEST_F(Engine, FillsTheNullsOfAPositionAndNothingElse) {
  for (const char* key : {"position", "view"}) {
    ask(to_text(
        json::object{{"cmd", "load"}, {key, parse_json(R"({"rebel": {"hand": [null]}})")}}));
    const json::value position = ask(R"({"cmd": "position"})").at("position");
    EXPECT_TRUE(position.at("rebel").at("hand").at(0).is_string());
    EXPECT_EQ(position.at("rebel").at("deck"), json::array());
    EXPECT_EQ(position.at("galaxy_deck"), json::array());
  }
  EXPECT_THAT(refusal(R"({"cmd": "load", "view": {"row": ["bossk", "bossk"]}})"),
              HasSubstr("Bossk is there 2 times"));
  EXPECT_THAT(refusal(R"({"cmd": "load", "view": {}, "position": {}})"), HasSubstr("not both"));
}

TEST_F(Engine, AnalysesAWinThatCanBePlayedOut) {
  ask(R"({"cmd": "load", "view": {"rules": {"win": 2}, "empire": {"hand": ["stormtrooper"]},
      "rebel": {"base": "yavin-iv", "damage": 15, "lost": [null], "hand": [null, null]}}})");
  const json::value best = ask(R"({"cmd": "analyse"})").at("analysis").at("lines").at(0);
  EXPECT_EQ(best.at("wins"), true);
  json::object reply;
  for (const json::value& move : best.at("moves").as_array())
    reply = ask(to_text(json::object{{"cmd", "move"}, {"move", move}}));
  EXPECT_EQ(reply.at("winner"), "empire");
  EXPECT_THAT(refusal(R"({"cmd": "evaluate"})"), HasSubstr("over"));
}

TEST_F(Engine, NamesTheCauseOfABadRequestAndChangesNothing) {
  EXPECT_THAT(refusal(R"({"cmd": "position"})"), HasSubstr("no game yet"));
  ask(R"({"cmd": "load", "seed": 1, "position": {"empire": {"hand": ["stormtrooper"]}}})");
  const json::object before = ask(R"({"cmd": "position"})");
  for (const auto& [request, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "ends too soon"},
           {"[]", "must be an object"},
           {"\xff{}", "UTF-8"},
           {std::string(100, '['), "nested"},
           {std::string(EngineSession::kMaxRequestBytes + 1, ' '), "at most"},
           {R"({"cmd": "dance"})", "dance"},
           {R"({"cmd": "new", "rule": {}})", "did you mean"},
           {R"({"cmd": "new", "seed": 2.5})", "whole number"},
           {R"({"cmd": "new", "rules": {"win": 9}})", "win"},
           {R"({"cmd": "load", "position": {"row": ["xwing"]}})", "x-wing"},
           {R"({"cmd": "move", "move": "play at-st"})", "not legal"},
           {R"({"cmd": "view", "seat": "hutts"})", "hutts"},
           {R"({"cmd": "think", "bot": "eazy"})", "easy"}}) {
    EXPECT_THAT(refusal(request), HasSubstr(cause));
  }
  EXPECT_EQ(ask("\xef\xbb\xbf{\"cmd\": \"position\"}\r"), before);
}

TEST_F(Engine, TellsAPilotInTheRowFromThoseOfThePile) {
  const char* load = R"({"cmd":"load","position":{"resources":2,"row":["outer-rim-pilot"]}})";
  EXPECT_THAT(to_text(ask(load).at("legal")), HasSubstr(R"("buy outer-rim-pilot#2")"));
  ask(R"({"cmd":"move","move":"buy outer-rim-pilot#2"})");
  EXPECT_EQ(ask(R"({"cmd":"position"})").at("position").at("pilots"), 9);
}

// Once lost, such a base would make the saved game unreadable.
TEST_F(Engine, RefusesABaseThatIsBothInPlayAndInReserve) {
  EXPECT_THAT(refusal(R"({"cmd":"load","position":{"rebel":{"base":"hoth","bases":["hoth"]}}})"),
              HasSubstr("hoth in rebel.bases is there twice, in play or already lost"));
}

}  // namespace
}  // namespace swdb
