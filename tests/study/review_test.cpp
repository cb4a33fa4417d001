#include "study/review.h"

#include <gmock/gmock.h>

#include "../../bench/planted_blunders.h"
#include "base/error.h"
#include "study/review_words.h"

namespace swdb {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

const Wording& english() {
  static const Wording words(Locale::of("en"), *core_set());
  return words;
}

/// A game that the Empire resigns after these moves.
Record resigned(const std::string& start, const std::string& moves) {
  return parse_record(R"({"version": 1, "seed": 1, "result": {"winner": "rebel", "resigned": true},
                          "start": )" +
                      start + R"(, "moves": )" + moves + "}");
}

/// Each side's last base is about to fall, and the Empire moves first.
const std::string kRace = R"({
    "empire": {"base": "endor", "damage": 15, "lost": ["lothal", "kessel"],
               "play": ["at-st", "stormtrooper"]},
    "rebel": {"base": "sullust", "damage": 10, "lost": ["dantooine", "hoth"],
              "hand": ["x-wing", "x-wing", "b-wing", "chewbacca", "rebel-trooper"]},
    "row": ["y-wing"]})";

/// An even table on which the Empire is about to draw `drawn`, and might have drawn `left`.
std::string before_a_draw(const std::string& drawn, const std::string& left) {
  return R"({"rules": {"win": 2}, "empire": {"base": "endor", "damage": 13, "lost": ["lothal"],
      "play": ["director-krennic"], "deck": [")" +
         drawn + R"(", ")" + left + R"("]},
      "rebel": {"base": "sullust", "damage": 7, "lost": ["dantooine"],
                "hand": ["x-wing", "b-wing", "rebel-trooper"]}})";
}

TEST(Review, FindsAWinThatWasThrownAway) {
  const Record record = resigned(kRace, R"(["commit stormtrooper", "resolve y-wing"])");
  const Review review = *review_game(record);
  ASSERT_EQ(review.chances.size(), 3);
  ASSERT_EQ(review.mistakes.size(), 1);
  const Finding& mistake = review.mistakes.front();
  EXPECT_EQ(mistake.frame, 0);
  EXPECT_EQ(mistake.length, 2) << "an attack is one decision";
  EXPECT_EQ(mistake.kind, Finding::Kind::missed_win);
  EXPECT_TRUE(mistake.better.wins);
  EXPECT_GT(mistake.cost(), 0.3);
  EXPECT_DOUBLE_EQ(review.error[Seat::empire], mistake.cost());
  EXPECT_EQ(review.error[Seat::rebel], 0);
}

TEST(Review, MarksNothingWhenTheWinIsTaken) {
  const Review review = *review_game(
      parse_record(R"({"version": 1, "seed": 1, "start": )" + kRace +
                   R"(, "moves": ["commit at-st", "commit stormtrooper", "resolve base"]})"));
  EXPECT_TRUE(review.mistakes.empty());
  EXPECT_EQ(review.luck[Seat::empire], 0);
  EXPECT_EQ(review.chances.back(), 1);
}

TEST(Review, JudgesADecisionAlikeHoweverTheHiddenCardsLay) {
  const std::string draw = R"(["use director-krennic"])";
  const Review lucky =
      *review_game(resigned(before_a_draw("darth-vader", "imperial-shuttle"), draw));
  const Review unlucky =
      *review_game(resigned(before_a_draw("imperial-shuttle", "darth-vader"), draw));
  EXPECT_EQ(lucky.error, unlucky.error);
  EXPECT_GT(lucky.luck[Seat::empire], 0.02);
  EXPECT_LT(unlucky.luck[Seat::empire], -0.02);
}

TEST(Review, MarksAWinPassedUpThoughItCostNothing) {
  const Review review = *review_game(resigned(
      R"({"empire": {"play": ["at-at"], "deck": ["at-at", "at-st", "darth-vader"]},
          "rebel": {"base": "sullust", "damage": 15, "lost": ["dantooine", "hoth"]}})",
      R"(["end"])"));
  ASSERT_EQ(review.mistakes.size(), 1);
  EXPECT_EQ(review.mistakes[0].kind, Finding::Kind::missed_win);
  EXPECT_LT(review.mistakes[0].cost(), kLeastMistake);
  EXPECT_THAT(why_text(english(), review.mistakes[0]), Contains(HasSubstr("wins the game")));
}

TEST(Review, DoesNotPraiseWhoeverResignsAWonGame) {
  const Record record = resigned(kRace, "[]");
  const Review review = *review_game(record);
  ASSERT_EQ(review.turning_points.size(), 1);
  EXPECT_EQ(review.turning_points[0].kind, Finding::Kind::resignation);
  EXPECT_TRUE(review.turning_points[0].better.wins);
  EXPECT_EQ(account_of(review, Seat::empire).end, 1);
  const RichText closing = closing_text(english(), record, review);
  EXPECT_THAT(closing, HasSubstr("resigned while ahead"));
  EXPECT_THAT(closing, Not(HasSubstr("Well played")));
}

TEST(Review, CallsNoLossOnTimeAResignation) {
  Record record = resigned(kRace, "[]");
  record.out_of_time = true;
  const Review review = *review_game(record);
  EXPECT_TRUE(review.turning_points.empty());
  EXPECT_THAT(closing_text(english(), record, review), HasSubstr("ran out of time with a 100%"));
}

TEST(Review, BlamesTheDecisionsOfAPlayerWhoOnlyPasses) {
  Game game(
      GameSetup{.cards = core_set(), .players = {{{{}, {.bot = "hard"}}}}, .seed = {.low = 3}});
  const auto bot = make_bot("hard", core_set());
  while (!game.winner()) {
    if (game.to_move() == Seat::empire && game.legal().contains(Move::end())) {
      game.play(Move::end());
    } else {
      game.play_bot(*bot);
    }
  }
  const Review review = *review_game(game.record());
  const Account account = account_of(review, Seat::empire);
  EXPECT_EQ(account.end, 0);
  EXPECT_LT(account.decisions[Seat::empire], -0.25);
  EXPECT_LT(std::abs(account.rest), 0.15);
  EXPECT_THAT(closing_text(english(), game.record(), review), HasSubstr("by their decisions"));
  EXPECT_THAT(review.turning_points.size(), testing::AllOf(testing::Ge(3), testing::Le(5)));
  EXPECT_THAT(why_text(english(), review.mistakes.at(0)), Contains(HasSubstr("in hand")));

  ASSERT_FALSE(review.purchases.empty());
  for (const Purchase& purchase : review.purchases) {
    EXPECT_EQ(purchase.options.at(purchase.rank() - 1).card, purchase.card);
    EXPECT_TRUE(
        std::ranges::is_sorted(purchase.options, std::greater(), &Purchase::Option::chance));
  }
}

TEST(Review, LeavesLittleOfAnOpenGameUnexplained) {
  Game game(GameSetup{.cards = core_set(), .seed = {.low = 4}});
  const auto bot = make_bot("hard", core_set());
  while (game.state().turn_number < 2) game.play_bot(*bot);
  game.resign(Seat::empire);
  // The end of one turn shows whether the chances lean towards the seat that has just played.
  EXPECT_LT(std::abs(account_of(*review_game(game.record()), Seat::empire).rest), 0.06);
}

TEST(Review, RatesNewCardsByTheBestPlayThatItFinds) {
  const PerSeat<std::unique_ptr<Bot>> bots{make_bot("normal", core_set()),
                                           make_bot("hard", core_set())};
  Game game(GameSetup{.cards = core_set(), .seed = {.low = 40}, .bot_seed = 0});
  while (!game.winner()) game.play_bot(*bots[*game.to_move()]);
  // Here the net's favourites are far from the best: by them alone, 86 points are left over.
  EXPECT_LT(std::abs(account_of(*review_game(game.record()), Seat::empire).rest), 0.5);
}

TEST(Review, RanksAPoorPurchaseBelowTheCardThatCouldBeHad) {
  Game game(GameSetup{.cards = core_set(), .seed = {.low = 3}});
  State state = game.state();
  state.active().hand.clear();
  state.resources = 8;
  state.row[0] = core_set()->at("darth-vader");
  game = Game(GameSetup{.cards = core_set()}, state);
  game.play_texts(std::vector<std::string>{"buy outer-rim-pilot"});
  game.resign(Seat::empire);
  const Purchase purchase = review_game(game.record())->purchases.at(0);
  EXPECT_GT(purchase.rank(), 1);
  EXPECT_GT(std::ranges::find(purchase.options, state.row[0], &Purchase::Option::card)->chance,
            purchase.options[purchase.rank() - 1].chance);
}

// bench/review.cpp does this at length.
TEST(PlantedBlunder, IsMarkedWhereTheStrongBotsMoveBeforeItIsNot) {
  const auto bot = make_bot("hard", core_set());
  int blunders_marked = 0;
  int others_marked = 0;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const PlantedGame game = play_planted(*bot, seed, Blunder::pass_turn);
    ASSERT_TRUE(game.frame);
    const auto is_marked = [&](std::size_t frame) {
      return !review_game(excerpt(game.record, frame))->mistakes.empty();
    };
    blunders_marked += is_marked(*game.frame);
    others_marked += is_marked(*game.frame - 1);
  }
  EXPECT_GE(blunders_marked, 7);
  EXPECT_LE(others_marked, 1);
}

TEST(Review, ReportsProgressAndCanBeCancelled) {
  const Record record = load_record("released/v1-finished.json");
  std::vector<double> reports;
  EXPECT_FALSE(review_game(record, [&](double done) {
    reports.push_back(done);
    return reports.size() < 2;
  }));
  ASSERT_EQ(reports.size(), 2);
  EXPECT_LT(reports[0], reports[1]);
}

TEST(Review, LeavesOutMovesThatComeOutDifferentlyToday) {
  Record record = resigned(kRace, R"(["commit stormtrooper", "resolve y-wing"])");
  RecordedMove changed = record.moves.front();
  changed.events.clear();
  record.moves.replace(0, changed);
  const Review review = *review_game(record);
  EXPECT_EQ(review.unjudged, 2);
  EXPECT_TRUE(review.mistakes.empty());
}

TEST(Review, RefusesAnUnfinishedGame) {
  EXPECT_THROW(review_game(load_record("released/v1-prompt.json")), Error);
}

}  // namespace
}  // namespace swdb
