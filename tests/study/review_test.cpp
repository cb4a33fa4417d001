#include "study/review.h"

#include <gtest/gtest.h>

#include "base/error.h"

namespace swdb {
namespace {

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
  const Mistake& mistake = review.mistakes.front();
  EXPECT_EQ(mistake.frame, 0);
  EXPECT_EQ(mistake.played.moves.size(), 2) << "an attack is one decision";
  EXPECT_GT(mistake.better.win_chance, 0.99);
  EXPECT_GT(mistake.cost(), 0.3);
  EXPECT_EQ(review.error[Seat::empire], mistake.cost());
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
