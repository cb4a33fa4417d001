#include <gmock/gmock.h>

#include <set>

#include "challenge/bot_try.h"
#include "challenge/catalogue.h"
#include "challenge/challenge_file.h"
#include "challenge/telling.h"
#include "notation/position.h"
#include "study/hint.h"

namespace swdb {
namespace {

using namespace std::chrono;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr Day kMonday{2026y / 3 / 9};

Challenge written(const std::string& keys) {
  return parse_challenge("title = \"Test\"\n" + keys, "test.toml", Locale::of("en"));
}

/// The turn at which the game is over if both sides do nothing.
int idle_until_over(Game& game) {
  while (!game.winner() && game.state().turn_number < 20) game.play(Move::end());
  return game.state().turn_number;
}

TEST(Goal, CountsTheTurnsOfWhoeverIsInAHurry) {
  struct Case {
    std::string keys;
    int over_at;
    bool passed;
  };
  for (const auto& [keys, over_at, passed] : std::vector<Case>{
           {"turns = 2", 4, false},
           {"turns = 2\nside = 'rebel'", 5, false},
           {"turns = 2\ngoal = 'survive'", 5, true},
           {"turns = 2\ngoal = 'survive'\nside = 'rebel'", 4, true},
           {"turns = 1\nside = 'rebel'\nstart.turn_number = 8", 9, false},
           {"turns = 2\nstart = { turn = 'rebel', turn_number = 7 }", 11, false},
       }) {
    Game game = begin_challenge(written(keys), {});
    EXPECT_EQ(idle_until_over(game), over_at) << keys;
    EXPECT_EQ(is_accomplished(game.record()), passed) << keys;
    EXPECT_EQ(game.to_move(), std::nullopt);
    EXPECT_TRUE(game.legal().empty());
    EXPECT_THROW(game.play(Move::end()), Error);
  }
}

TEST(Goal, OutlastsItsRecordAndAnUndo) {
  Game game = begin_challenge(written("turns = 2\nstory.es = 'Érase'"), {});
  game.play(Move::end());
  game.play(Move::end());
  Game opened(parse_record(record_text(game.record())));
  EXPECT_EQ(*opened.record().challenge, *game.record().challenge);
  EXPECT_EQ(countdown_text(Locale::of("es"), opened.record()), "Último turno");
  opened.undo(Seat::first);
  EXPECT_EQ(countdown_text(Locale::of("es"), opened.record()), "Quedan 2 turnos");
  idle_until_over(opened);
  EXPECT_EQ(verdict_text(Locale::of("en"), parse_record(record_text(opened.record()))),
            "Challenge failed. Out of turns.");
}

TEST(Goal, GoesWithAChangeOfOpponentAndBarsHintsWhileItCounts) {
  Game game = begin_challenge(written("turns = 3"), {});
  EXPECT_FALSE(may_hint(game, Seat::first));
  game.set_player(Seat::first, {.name = "Lucía"});
  EXPECT_NE(game.record().challenge, nullptr);
  game.set_player(Seat::second, {.bot = "easy"});
  EXPECT_EQ(game.record().challenge, nullptr);
  EXPECT_TRUE(may_hint(game, Seat::first));
}

TEST(Goal, InARecordCannotDriveATerminal) {
  std::string text = record_text(begin_challenge(written(""), {}).record());
  text.replace(text.find("Test"), 4, "\\u001b[2J");
  EXPECT_THAT([&] { parse_record(text); }, ThrowsMessage<Error>(HasSubstr("title must be one")));
}

// Everyone must get the same deal, from any release on any machine.
TEST(Daily, FollowsFromTheDateAlone) {
  const Challenge deal = find_challenge("daily-2026-03-09", kMonday + days(400));
  const Game game = begin_challenge(deal, {.low = 1});
  EXPECT_EQ(game.state(), begin_challenge(find_challenge("Daily", kMonday), {.low = 2}).state());
  EXPECT_THAT(terms_text(Locale::of("en"), deal),
              HasSubstr("You play the Empire against the Rebels (Normal). House rules"));
  EXPECT_EQ(
      to_text(position_json(game.state()).at("row")),
      R"(["general-veers","c-roc-cruiser","u-wing","star-destroyer","at-st","gozanti-cruiser"])");
  EXPECT_EQ(daily_deal(kMonday + days(3)).opponent, "normal");
  EXPECT_EQ(daily_deal(kMonday + days(4)).opponent, "hard");
}

TEST(Daily, DiffersFromDayToDayAndComesToEveryFaction) {
  std::set<std::uint64_t> seeds;
  std::set<std::string> sides;
  for (int day = 0; day < 60; ++day) {
    const Challenge deal = daily_deal(kMonday + days(day));
    seeds.insert(deal.seed.value().low);
    sides.insert(deal.cards->seat_id(deal.brief.seat));
  }
  EXPECT_EQ(seeds.size(), 60U);
  EXPECT_EQ(sides.size(), 5U);
}

TEST(Daily, IsRefusedForADayThatIsNotOrHasNotCome) {
  EXPECT_EQ(find_challenge("daily-2026-03-10", kMonday).brief.id, "daily-2026-03-10");
  for (const char* id : {"daily-2026-03-11", "daily-2023-12-31"}) {
    EXPECT_THAT([&] { find_challenge(id, kMonday); },
                ThrowsMessage<Error>(HasSubstr("from 2024-01-01 to today")));
  }
  for (const char* id : {"daily-2026-02-29", "daily-2026-3-9", "daily-2026.03.09", "daily-"}) {
    EXPECT_THAT([&] { find_challenge(id, kMonday); },
                ThrowsMessage<Error>(HasSubstr("unknown challenge")));
  }
}

TEST(Daily, TellsWhoseBasesFellInWhichTurn) {
  Game game = begin_challenge(written(R"(
    rules.win = 2
    [start]
    empire = { hand = ["2 stormtrooper"], damage = 6 }
    rebel = { hand = ["2 rebel-trooper"], damage = 6, bases = ["hoth"] })"),
                              {});
  using Moves = std::vector<std::string>;
  game.play_texts(Moves{"play stormtrooper", "commit stormtrooper", "resolve base"});
  EXPECT_EQ(turn_squares(game.record()), "🟩");
  game.play(Move::end());
  game.play_texts(Moves{"choose bases hoth", "play rebel-trooper", "commit rebel-trooper",
                        "resolve base", "end"});
  game.resign(Seat::first);
  EXPECT_EQ(share_text(Locale::of("es"), game.record(), nullptr),
            "swdb · Test\nImperio contra Normal\nRendición en el turno 3\n🟨⬜");
}

TEST(Campaign, EveryMissionSpeaksEveryLanguageAndCanBePassed) {
  const std::vector<Challenge> missions = listed_challenges(ChallengeKind::mission, kMonday);
  ASSERT_GE(missions.size(), 10U);
  for (Challenge mission : missions) {
    const Brief& brief = mission.brief;
    for (const Translations* texts : {&brief.title, &brief.story, &brief.lesson}) {
      EXPECT_EQ(texts->size(), Locale::languages().size()) << brief.id;
    }
    EXPECT_EQ(find_challenge(brief.id, kMonday).brief, brief);
    EXPECT_EQ(next_mission(brief.id) == nullptr, brief.id == missions.back().brief.id);
    if (mission.opponent == "master") mission.opponent = "hard";  // For a quick test.
    std::uint64_t seed = 0;
    while (!is_accomplished(BotTry(mission, "hard", {.low = seed}).finish())) {
      ASSERT_LT(++seed, 30U) << brief.id;
    }
  }
}

TEST(Campaign, ANewTryIsShuffledAfreshUnlessItHasASeed) {
  const auto same_again = [](const Challenge& challenge) {
    const Record first = begin_challenge(challenge, {.low = 1}).record();
    const Game second = begin_challenge(challenge_of(first, Locale::of("en")), {.low = 2});
    EXPECT_EQ(*second.record().challenge, challenge.brief);
    return second.state() == first.position;
  };
  EXPECT_FALSE(same_again(find_challenge("mission-the-hunt", kMonday)));
  EXPECT_FALSE(same_again(written("start.force = 0")));
  EXPECT_TRUE(same_again(written("seed = 5\nstart.force = 0")));
  EXPECT_TRUE(same_again(daily_deal(kMonday)));
}

}  // namespace
}  // namespace swdb
