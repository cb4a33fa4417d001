#include "service_fixture.h"

namespace swdb::server {
namespace {

using Play = ServiceTest;

const json::value* find_action(const json::object& table, const char* kind, const char* zone,
                               int index) {
  for (const json::value& action : table.at("actions").as_array()) {
    const json::value& place = action.at("place");
    if (action.at("kind") == kind && place.at("zone") == zone && place.at("index") == index) {
      return &action;
    }
  }
  return nullptr;
}

TEST_F(Play, AMoveSentTwiceAppliesOnce) {
  const Pass empire = start_from(kMidGame, "human");
  const json::object move{{"seq", 0}, {"move", "play imperial-shuttle"}};
  const json::object after = post(empire, "/moves", move).accepted();
  EXPECT_EQ(after.at("seq"), 1);
  EXPECT_EQ(post(empire, "/moves", move).status, 409);
  EXPECT_EQ(get(empire).accepted(), after);
}

TEST_F(Play, ARefusalChangesNothing) {
  const Pass empire = start_from(kMidGame, "human");
  const Pass rebel = join(empire);
  get(rebel).accepted();
  const json::object before = table(empire);
  const json::object end{{"seq", 0}, {"move", "end"}};
  EXPECT_EQ(post(rebel, "/moves", end).status, 409);
  EXPECT_EQ(post(Pass{empire.id}, "/moves", end).status, 401);
  EXPECT_EQ(post(Pass{empire.id, "guess"}, "/moves", end).status, 401);
  EXPECT_EQ(post(Pass{empire.id, empire.invite}, "/moves", end).status, 401);
  EXPECT_EQ(post(Pass{"nowhere", empire.token}, "/moves", end).status, 404);
  EXPECT_EQ(post(empire, "/moves", {{"seq", 0.5}, {"move", "end"}}).status, 400);
  EXPECT_EQ(post(empire, "/moves", {{"seq", 0}, {"move", "buy at-st"}}).status, 400);
  EXPECT_EQ(play(empire, {"play imperial-shuttle", "buy at-st"}).status, 400);
  EXPECT_EQ(play(empire, {}).status, 400);
  EXPECT_EQ(gesture(empire, "dance").status, 400);
  EXPECT_EQ(table(empire), before);
}

TEST_F(Play, OnlyTheSeatToMoveIsOfferedAnything) {
  const Pass empire = start_from(kMidGame, "human");
  for (const Pass& other : {join(empire), Pass{empire.id}}) {
    const json::object seen = table(other);
    EXPECT_EQ(seen.at("legal"), json::array());
    EXPECT_EQ(seen.at("actions"), json::array());
    EXPECT_EQ(seen.at("end_warnings"), nullptr);
  }
}

TEST_F(Play, ActionsHaveAMoveOrAReasonInThePlayersLanguage) {
  const Pass empire = start_from(kMidGame, "human");
  const json::object english = table(empire);
  const json::object spanish = get(empire, "/table?lang=es").accepted();
  EXPECT_EQ(find_action(english, "buy", "pilots", 0)->at("move"), "buy outer-rim-pilot");
  EXPECT_EQ(find_action(english, "commit", "play", 1)->at("move"), "commit stormtrooper#2");
  EXPECT_NE(find_action(english, "buy", "row", 1)->at("reason"),
            find_action(spanish, "buy", "row", 1)->at("reason"));
  EXPECT_FALSE(find_action(english, "attack", "row", 0)->as_object().contains("reason"));
  EXPECT_EQ(find_action(english, "attack", "row", 1), nullptr);
}

TEST_F(Play, APreviewedAttackIsOneGesture) {
  const Pass empire = start_from(kMidGame, "human");
  const json::object target{{"zone", "row"}, {"index", 0}};
  const json::object plan = post(empire, "/attack", {{"seq", 0}, {"target", target}}).accepted();
  EXPECT_EQ(plan.at("cards"), json::array({0, 1}));
  const json::value& wanted = plan.at("targets").at(1);
  EXPECT_EQ(wanted.at("place"), target);
  EXPECT_EQ(wanted.at("total"), 4);

  const json::object weak =
      post(empire, "/attack", {{"seq", 0}, {"cards", json::array{1, 1}}}).accepted();
  EXPECT_EQ(weak.at("targets").at(1).at("moves"), nullptr);
  EXPECT_EQ(post(empire, "/attack", {{"seq", 0}, {"cards", json::array{0, 7}}}).status, 400);

  const json::object after = gesture(empire, "moves", {{"moves", wanted.at("moves")}}).accepted();
  EXPECT_EQ(after.at("frames").as_array().size(), 3);
  EXPECT_EQ(after.at("frames").at(1).at("view").at("empire").at("play").at(1).at("status"),
            "committed");
  EXPECT_EQ(after.at("frames").at(1).at("log"), json::array());
  EXPECT_EQ(after.at("view").at("resources"), 5);
}

TEST_F(Play, PlayAllStopsAtAPromptAndIsUndoneAsOne) {
  const Pass empire = start_from(kMidGame, "human");
  const json::object before = table(empire);
  const json::object asked = gesture(empire, "play_all").accepted();
  EXPECT_EQ(asked.at("prompt").at("source"), "inquisitor");
  EXPECT_EQ(asked.at("prompt").at("answers").as_array().size(),
            asked.at("legal").as_array().size());
  EXPECT_EQ(asked.at("undo").at("state"), "free");

  const json::object undone = gesture(empire, "undo").accepted();
  EXPECT_EQ(undone.at("view"), before.at("view"));
  EXPECT_EQ(undone.at("seq"), 3);
  EXPECT_EQ(undone.at("log"), before.at("log"));
  EXPECT_EQ(gesture(empire, "undo").status, 409);
}

TEST_F(Play, UndoPastANewCardNeedsConsentAndGivesTheSameCardsAgain) {
  const Pass empire = start("human");
  const Pass rebel = join(empire);
  gesture(empire, "play_all").accepted();
  if (!table(empire).at("prompt").is_null()) play(empire, {"choose resources"}).accepted();
  const json::value drawn = play(empire, {"end"}).accepted().at("view");

  EXPECT_EQ(gesture(empire, "undo").accepted().at("undo").at("asked_by"), "empire");
  EXPECT_EQ(gesture(empire, "answer_undo", {{"grant", true}}).status, 409);
  EXPECT_EQ(gesture(rebel, "answer_undo", {{"grant", false}}).accepted().at("to_move"), "rebel");
  EXPECT_EQ(gesture(rebel, "answer_undo", {{"grant", true}}).status, 409);

  gesture(empire, "undo").accepted();
  EXPECT_EQ(gesture(rebel, "answer_undo", {{"grant", true}}).accepted().at("to_move"), "empire");
  EXPECT_EQ(play(empire, {"end"}).accepted().at("view"), drawn);

  gesture(empire, "undo").accepted();
  const json::object over = gesture(rebel, "resign").accepted();
  EXPECT_EQ(over.at("undo").at("asked_by"), nullptr);
  EXPECT_EQ(over.at("result").at("assisted"), true);
  EXPECT_EQ(gesture(empire, "undo").status, 409);
}

TEST_F(Play, AHotSeatTokenSeesAHandOnlyWhenItNamesTheSeat) {
  const Pass both = start_from(kMidGame, "hotseat");
  EXPECT_EQ(get(both).body, get(Pass{both.id}).body);
  EXPECT_EQ(get(both, "?seat=rebel").accepted().at("view").at("rebel").at("hand").at(0),
            "luke-skywalker");
  EXPECT_EQ(post(both, "/moves?seat=rebel", {{"seq", 0}, {"move", "end"}}).status, 409);
  EXPECT_EQ(post(both, "/moves", {{"seq", 0}, {"move", "end"}}).accepted().at("to_move"), "rebel");
}

/// Plays as the browser does, by what the table offers and never by `legal`.
TEST_F(Play, AWholeGameIsToldFrameByFrameAndCanBeReplayed) {
  const Pass empire = pass_of(post("games", {{"opponent", "easy"}, {"rules", {{"win", 2}}}}));
  Random random(1);
  json::object now = table(empire);
  json::array log = now.at("log").as_array();
  std::size_t frames = 1;
  while (now.at("winner").is_null()) {
    std::vector<std::string> offered;
    const json::value& prompt = now.at("prompt");
    for (const auto& entry :
         (prompt.is_null() ? now.at("actions") : prompt.at("answers")).as_array()) {
      if (entry.as_object().contains("move")) offered.push_back(text_at(entry.as_object(), "move"));
    }
    if (offered.empty()) offered.emplace_back("end");
    play(empire, {offered[random.below(static_cast<int>(offered.size()))]}).accepted();
    await_empire(empire);
    now = get(empire, "/table?since=" + to_text(now.at("seq"))).accepted();
    ASSERT_EQ(now.at("frames").as_array().back().at("view"), nullptr);
    for (const json::value& frame : now.at("frames").as_array()) {
      log.insert(log.end(), frame.at("log").as_array().begin(), frame.at("log").as_array().end());
      ++frames;
    }
  }
  EXPECT_EQ(log, table(empire).at("log"));
  EXPECT_EQ(now.at("result").at("winner"), now.at("winner"));

  const json::array replay = get(empire, "/replay?as=empire").accepted().at("frames").as_array();
  EXPECT_EQ(replay.size(), frames);
  EXPECT_EQ(replay.back().at("view"), now.at("view"));
  const Pass again = pass_of(post(empire, "/retry", {{"frame", 3}, {"opponent", "easy"}}));
  EXPECT_EQ(table(again).at("view"), replay[3].at("view"));
  EXPECT_EQ(post(empire, "/retry", {{"frame", frames}, {"opponent", "easy"}}).status, 400);
  EXPECT_EQ(post(empire, "/retry", {{"frame", 3}, {"opponent", "human"}}).status, 400);
}

TEST_F(Play, AReviewReportsOnEveryFrame) {
  const Pass empire = start_from(kMidGame, "easy");
  play(empire, {"play imperial-shuttle", "buy outer-rim-pilot"}).accepted();
  gesture(empire, "resign").accepted();
  json::object review;
  ASSERT_TRUE(eventually([&] {
    review = get(empire, "/review").accepted();
    return !review.at("report").is_null();
  }));
  EXPECT_EQ(review.at("progress"), 1.0);
  EXPECT_EQ(review.at("report").at("chances").as_array().size(), 3);
}

TEST_F(Play, HintsCanBePlayedAndAreOnlyAgainstABot) {
  const Pass empire = start_from(kMidGame, "easy");
  EXPECT_EQ(get(Pass{empire.id}, "/hint").status, 401);
  const json::value best = get(empire, "/hint").accepted().at("moves").at(0);
  EXPECT_EQ(gesture(empire, "moves", {{"moves", best.at("moves")}}).status, 200);
  EXPECT_EQ(get(start("human"), "/hint").status, 403);
  EXPECT_EQ(get(start("hotseat"), "/hint?seat=empire").status, 403);
}

}  // namespace
}  // namespace swdb::server
