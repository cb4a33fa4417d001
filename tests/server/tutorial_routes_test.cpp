#include "service_fixture.h"

namespace swdb::server {
namespace {

class TutorialRoutes : public ServiceTest {
 protected:
  json::object step(int number, const std::string& query = {}) {
    return get("tutorial/steps/" + std::to_string(number) + query).accepted();
  }

  /// The kinds of the actions that the step leaves available.
  std::vector<std::string> offers(int number) {
    const json::object shown = step(number);
    std::vector<std::string> kinds;
    for (const json::value& action : shown.at("actions").as_array()) {
      if (!action.as_object().contains("reason")) kinds.emplace_back(action.at("kind").as_string());
    }
    return kinds;
  }
};

TEST_F(TutorialRoutes, AStepOffersOnlyItsOwnMove) {
  using testing::ElementsAre;
  EXPECT_THAT(offers(0), ElementsAre());
  EXPECT_THAT(offers(2), ElementsAre("play", "play", "play"));
  EXPECT_THAT(offers(6), ElementsAre("buy"));
  EXPECT_THAT(offers(8), ElementsAre("commit", "attack"));
  EXPECT_TRUE(step(8).at("end_warnings").is_null());
  EXPECT_TRUE(step(9).at("end_warnings").is_array());
}

TEST_F(TutorialRoutes, MovesPlayOutOnlyFromTheStepBefore) {
  EXPECT_EQ(step(3, "?since=2").at("frames").as_array().size(), 1);
  EXPECT_TRUE(step(3, "?since=4").at("frames").as_array().empty());
  EXPECT_EQ(step(3, "?since=4").at("log").as_array().size(), 1);
}

TEST_F(TutorialRoutes, RefusesAStepThatItDoesNotHave) {
  for (const std::string number : {"999", "-1", "first"}) {
    EXPECT_EQ(get("tutorial/steps/" + number).status, 404) << number;
  }
}

TEST_F(TutorialRoutes, UsesTheCoreCardsWhateverTheServerPlays) {
  const std::string core = get("cards").body;
  options.cards = parse_card_set("extends = \"core\"\n[cards.x-wing]\ncost = 4\n", "dear.toml");
  restart();
  EXPECT_NE(get("cards").body, core);
  EXPECT_EQ(get("tutorial/cards").body, core);
}

}  // namespace
}  // namespace swdb::server
