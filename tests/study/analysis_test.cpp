#include "study/analysis.h"

#include <gmock/gmock.h>

#include "bots/bot.h"
#include "bots/outcomes.h"
#include "cards/catalogue.h"
#include "game/set_games.h"
#include "notation/move_text.h"
#include "study/analysis_json.h"

namespace swdb {
namespace {

/// Plays a line's texts, and says whether they reach the end of the turn or something new.
bool plays_to_a_stop(State world, const TurnLine& line) {
  const Seat seat = *to_move(world);
  Events events;
  for (const std::string& text : line.texts()) {
    while (to_move(world) != seat) apply(world, legal_moves(world).back());
    events.clear();
    apply(world, parse_move(world, text), &events);
  }
  if (line.wins) return world.winner == seat;
  return is_uncertain(events, world, seat);
}

TEST(Analysis, GivesLinesThatCanBePlayedInAnyWorldBestFirst) {
  for (const Matchup& matchup :
       {Matchup{}, Matchup{{{"separatist", "mandalorian"}}, "clone-wars"}}) {
    const CardSetPtr cards = built_in_set(matchup);
    const Wording words(Locale::of("es"), *cards);
    Game game(GameSetup{.cards = cards, .seed = {.low = 5}});
    const auto bot = make_bot("easy", cards);
    Analyst analyst(cards);
    Random random(0);
    for (; !game.winner(); game.play_bot(*bot)) {
      if (game.move_count() % 29 != 0) continue;
      const View view = view_of(game.state(), game.to_move());
      const Analysis analysis = analyst.analyse(view);
      ASSERT_FALSE(analysis.lines.empty());
      EXPECT_EQ(analysis.chance, analysis.lines[0].chance);
      EXPECT_TRUE(std::ranges::is_sorted(analysis.lines, std::greater(), &TurnLine::chance));
      for (const TurnLine& line : analysis.lines) {
        for (int world = 0; world < 10; ++world) {
          EXPECT_TRUE(plays_to_a_stop(sample_world(view, random), line));
        }
      }
      EXPECT_THAT(to_text(analysis_json(words, analysis)),
                  testing::Not(testing::ContainsRegex(R"((fact|line|label)\.[a-z]|card:\])")));
    }
  }
}

TEST(Analysis, StopsAtADrawAndPlansOnWithoutTheCard) {
  const Game game = game_at(R"({"empire": {"play": ["director-krennic"],
      "deck": ["darth-vader", "imperial-shuttle", "at-st"]}})");
  const TurnLine line =
      Analyst(core_set()).analyse(view_of(game.state(), Seat::empire)).lines.at(0);
  EXPECT_THAT(line.texts(), testing::ElementsAre("use director-krennic"));
  EXPECT_EQ(line.plan.moves.back(), Move::end());
  EXPECT_EQ(std::ranges::count(line.plan.moves, Verb::play, &Move::verb), 0);
}

TEST(Analysis, HasNoLinesAfterTheEnd) {
  Game game = game_at(R"({"empire": {"play": ["at-at"]},
                          "rebel": {"damage": 7, "lost": ["hoth", "jedha"]}})");
  game.play_texts(std::vector<std::string>{"commit at-at", "resolve base"});
  EXPECT_EQ(
      to_text(analysis_json(Analyst(core_set()).analyse(view_of(game.state(), Seat::empire)))),
      to_text(json::object{{"chance", 1.0}, {"lines", json::array()}}));
}

}  // namespace
}  // namespace swdb
