#include "study/hint.h"

#include <gmock/gmock.h>

#include "game/set_games.h"
#include "study/line_text.h"

namespace swdb {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The facts of some moves from a position, in English.
std::vector<std::string> facts_in(std::string_view position,
                                  const std::vector<std::string>& moves) {
  Game game = game_at(position);
  const Seat seat = *game.to_move();
  game.play_texts(moves);
  Course course;
  for (const Moment& moment : game.moments_since(0)) {
    course.tables.push_back(moment.state);
    if (moment.next) course.moves.push_back(*moment.next);
  }
  const Wording words(Locale::of("en"), *core_set());
  std::vector<std::string> texts;
  for (const Fact& fact : facts_of(course))
    texts.push_back(words.flatten(fact_text(words, fact, seat)));
  return texts;
}

TEST(Hint, IsOnlyForThePersonToMoveAgainstABot) {
  EXPECT_TRUE(may_hint(game_at("{}", kAgainstBot), Seat::empire));
  EXPECT_FALSE(may_hint(game_at("{}", kAgainstBot), Seat::rebel));
  EXPECT_FALSE(may_hint(game_at(R"({"turn": "rebel"})", kAgainstBot), Seat::empire));
  EXPECT_FALSE(may_hint(game_at("{}"), Seat::empire));
}

TEST(Hint, OffersTheWinBeforeCardsThatAreFreeToPlay) {
  const Game game = game_at(R"({"turn": "rebel", "row": ["tie-fighter", "bossk", "b-wing"],
      "empire": {"base": "corellia", "damage": 6, "lost": ["lothal", "endor"]},
      "rebel": {"hand": ["alliance-shuttle", "duros-spy", "u-wing"], "play": ["cassian-andor"]}})");
  const TurnLine line = hint(game.cards(), view_of(game.state(), Seat::rebel)).front();
  EXPECT_THAT(line.texts(), ElementsAre("commit cassian-andor", "resolve base"));
  EXPECT_TRUE(line.wins);
  const Wording words(Locale::of("es"), *core_set());
  EXPECT_THAT(nudge_text(words, line), HasSubstr("Puedes ganar"));
  EXPECT_EQ(words.flatten(reasons_text(words, line, facts_of(line.plan)).at(0)),
            "Destruye Corellia y gana la partida.");
}

TEST(Facts, SayThatTheOpponentCouldBuyACardOnlyIfTheirCardsAllowIt) {
  const auto paying_off = [](const std::string& card) {
    const std::string hand = '"' + card + R"(", ")" + card + R"(", ")" + card + '"';
    return facts_in(R"({"resources": 8, "row": ["dengar"], "galaxy_deck": ["at-st"],
                        "rebel": {"hand": [)" +
                        hand + "]}}",
                    {"payoff dengar"});
  };
  EXPECT_THAT(paying_off("outer-rim-pilot"), ElementsAre(HasSubstr("could buy next turn")));
  EXPECT_THAT(paying_off("alliance-shuttle"), ElementsAre(Not(HasSubstr("next turn"))));
}

TEST(Facts, TellDamageShipsAndWhatIsLeftUnused) {
  const auto facts = facts_in(
      R"({"resources": 3, "row": ["death-trooper"], "empire": {"play": ["at-at", "stormtrooper"]},
          "rebel": {"base": "hoth", "play": ["rebel-transport"]}})",
      {"commit at-at", "resolve base", "end"});
  EXPECT_THAT(
      facts,
      ElementsAre(HasSubstr("Destroys Rebel Transport"), "Deals 2 damage to Hoth, leaving 12.",
                  HasSubstr("2 attack unused"), HasSubstr("enough for Death Trooper")));
}

TEST(Facts, TellWhatAChoicePaysFor) {
  const std::string position = R"({"resources": 2, "row": ["death-trooper"],
                                   "empire": {"hand": ["inquisitor"]}})";
  EXPECT_THAT(facts_in(position, {"play inquisitor", "choose resources", "buy death-trooper"}),
              Contains(HasSubstr("not be enough for Death Trooper")));
  EXPECT_THAT(facts_in(position, {"play inquisitor", "choose resources", "buy outer-rim-pilot"}),
              Not(Contains(HasSubstr("not be enough"))));
}

TEST(Facts, EachKindHasItsSentence) {
  for (const std::string_view kind : kNames<Fact::Kind>) {
    EXPECT_TRUE(Locale::of("en").has("fact." + std::string(kind)) || kind == "draws") << kind;
  }
}

}  // namespace
}  // namespace swdb
