#include "service_fixture.h"

namespace swdb::server {
namespace {

using PuzzleRoutes = ServiceTest;

TEST_F(PuzzleRoutes, KeepTheSolutionUntilATryIsOver) {
  const json::value hardest = get("puzzles?lang=es").accepted().at("grades").at(3);
  EXPECT_EQ(hardest.at("name"), "Muy difícil");
  const json::value puzzle = hardest.at("puzzles").at(0);
  const Pass pass = pass_of(post("games", {{"challenge", puzzle.at("id")}}));
  EXPECT_EQ(table(pass).at("seat"), puzzle.at("seat"));
  EXPECT_EQ(get(pass, "/solution").status, 409);

  play(pass, {"end"}).accepted();
  const json::value attempt = table(pass).at("challenge");
  EXPECT_THAT(to_text(attempt.at("shortfall")), HasSubstr("damage short"));
  EXPECT_EQ(attempt.at("next"), hardest.at("puzzles").at(1).at("id"));
  EXPECT_EQ(get(pass, "/solution").accepted().at("whole"), true);
}

TEST_F(PuzzleRoutes, GiveAPassedUpWinToItsPlayerAfterTheGame) {
  const Pass game = pass_of(post("challenge-files/games", {{"file", R"(title = "Nearly"
turns = 3
rules.win = 2
[start]
empire.hand = ["stormtrooper"]
rebel = { base = "mon-cala", damage = 8 })"}}));
  EXPECT_EQ(get(game, "/puzzles").status, 409);
  post(game, "/gestures", {{"seq", table(game).at("seq")}, {"kind", "resign"}}).accepted();
  EXPECT_EQ(get(Pass{game.id}, "/puzzles").status, 401);
  EXPECT_EQ(get(game, "/solution").status, 404);
  EXPECT_EQ(post(game, "/puzzles", {{"puzzle", "puzzle-1"}}).status, 404);

  const json::value id = get(game, "/puzzles").accepted().at("puzzles").at(0).at("id");
  const Pass puzzle = pass_of(post(game, "/puzzles", {{"puzzle", id}}));
  play(puzzle, {"play stormtrooper", "commit stormtrooper", "resolve base"}).accepted();
  EXPECT_EQ(table(puzzle).at("challenge").at("id"), id);
  EXPECT_EQ(table(puzzle).at("challenge").at("outcome").at("won"), true);
}

}  // namespace
}  // namespace swdb::server
