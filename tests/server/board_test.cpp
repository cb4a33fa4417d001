#include "service_fixture.h"

namespace swdb::server {
namespace {

class AnalysisBoard : public ServiceTest {
 protected:
  Reply ask(const std::string& route, std::string_view position, json::object body = {}) {
    body["position"] = parse_json(position);
    return post("board/" + route, body);
  }
};

constexpr std::string_view kOtherBoxes = R"({
  "matchup": {"factions": ["mandalorian", "republic"], "neutrals": "clone-wars"},
  "turn": "republic", "resources": 2})";

TEST_F(AnalysisBoard, AnalysesAndPlaysOnInAnyMatchUp) {
  EXPECT_EQ(ask("cards", kOtherBoxes).accepted().at("starting_bases").at("mandalorian"),
            "concord-dawn");
  const json::object analysis = ask("analysis", kOtherBoxes).accepted();
  EXPECT_EQ(analysis.at("seat"), "republic");
  const json::value moves = analysis.at("lines").at(0).at("moves");
  EXPECT_EQ(ask("moves", kOtherBoxes, {{"moves", moves}}).accepted().at("position").at("turn"),
            "mandalorian");

  const Pass pass =
      pass_of(ask("games", kOtherBoxes, {{"seat", "republic"}, {"opponent", "easy"}}));
  const json::value view = get(pass).accepted().at("view");
  EXPECT_EQ(view.at("resources"), 2);
  EXPECT_EQ(view.at("republic").at("deck").as_array().size(), 10);
  EXPECT_EQ(ask("games", kOtherBoxes, {{"opponent", "human"}}).status, 400);
}

TEST_F(AnalysisBoard, AHandWithBlanksCanBePlayedButNotAnalysed) {
  const char* blank = R"({"empire": {"hand": [null]}})";
  const json::object check = ask("check", blank).accepted();
  EXPECT_EQ(check.at("playable"), true);
  EXPECT_EQ(to_text(json::object{{"error", check.at("problem")}}), ask("analysis", blank).body);
  EXPECT_EQ(ask("check", R"({"row": ["hoth"]})").accepted().at("playable"), false);
}

TEST_F(AnalysisBoard, OpensAGamesPositionsOnlyOnceItIsOver) {
  const Pass pass = start("hotseat");
  play(pass, {"end"}).require_success();
  const json::value seen = get(pass, "?seat=rebel").accepted().at("view");
  EXPECT_EQ(post(Pass{pass.id}, "/position", {{"frame", 1}}).status, 409);
  gesture(pass, "resign").require_success();

  const json::object opened = post(Pass{pass.id}, "/position", {{"frame", 1}}).accepted();
  EXPECT_EQ(opened.at("position").at("rebel"), seen.at("rebel"));
  EXPECT_EQ(opened.at("position").at("empire"), seen.at("empire"));
  EXPECT_EQ(post("board/check", opened).body, R"({"problem":null,"playable":true,"notes":[]})");
}

}  // namespace
}  // namespace swdb::server
