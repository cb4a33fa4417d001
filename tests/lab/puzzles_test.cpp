#include <gmock/gmock.h>

#include "cards/catalogue.h"
#include "challenge/puzzles/outcome.h"
#include "lab/puzzles/grading.h"
#include "lab/puzzles/mining.h"

namespace swdb {
namespace {

/// The Empire's last base has `left` hit points.
State rebels_to_deal(int left, json::array hand) {
  return puzzle_table({{"rules", json::object{{"win", 2}}},
                       {"turn", "rebel"},
                       {"rebel", json::object{{"hand", std::move(hand)}}},
                       {"empire", json::object{{"base", "corellia"}, {"damage", 10 - left}}}});
}

TEST(PuzzleMining, LeavesOutWhatTheRoutineWinsAndWhatNothingWins) {
  EXPECT_TRUE(routine_wins(rebels_to_deal(2, {"rebel-trooper"})));
  EXPECT_TRUE(routine_wins(rebels_to_deal(4, {"rebel-trooper", "y-wing"})));
  EXPECT_FALSE(puzzle_at(rebels_to_deal(4, {"rebel-trooper", "y-wing"})));
  EXPECT_FALSE(routine_wins(rebels_to_deal(5, {"rebel-trooper", "y-wing"})));
  // The Y-Wing can attack before its ability takes it away.
  EXPECT_TRUE(puzzle_at(rebels_to_deal(5, {"rebel-trooper", "y-wing"})));
  EXPECT_FALSE(puzzle_at(rebels_to_deal(7, {"rebel-trooper", "y-wing"})));
}

TEST(PuzzleMining, TheBuiltInOnesWouldBeMinedAgainWithTheirGrades) {
  for (const Puzzle& puzzle : built_in_puzzles()) {
    const State table = puzzle_table(puzzle.sketch);
    EXPECT_FALSE(routine_wins(table)) << puzzle.id();
    // Grading is slow, and the hardest are the slowest.
    if (puzzle.number % 20 != 15) continue;
    const std::optional<MinedPuzzle> mined = puzzle_at(table);
    ASSERT_TRUE(mined) << puzzle.id();
    EXPECT_EQ(grade_for(mined->tries), puzzle.grade) << puzzle.id();
  }
}

TEST(PuzzleMining, GivesTheSamePuzzlesOnAnyNumberOfThreads) {
  const auto lines = [](int threads) {
    const MatchPlan plan{.cards = built_in_set({}), .games = 120, .threads = threads};
    std::string text;
    for (const MinedPuzzle& puzzle :
         select_puzzles(mine_puzzles(plan, [&] { return make_bot("easy", plan.cards); }), 1)) {
      EXPECT_THAT(solution_of(puzzle_table(puzzle.sketch)), testing::Not(testing::IsEmpty()));
      text += puzzle_line(puzzle);
    }
    return text;
  };
  const std::string alone = lines(1);
  EXPECT_NE(alone, "");
  EXPECT_EQ(lines(3), alone);
}

}  // namespace
}  // namespace swdb
