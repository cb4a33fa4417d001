#include "study/tutorial.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "game/advice.h"
#include "text/locale.h"

namespace swdb {
namespace {

const State& table_at(std::string_view id) {
  for (const TutorialStep& step : tutorial()) {
    if (step.id == id) return step.game.state();
  }
  throw std::out_of_range(std::string(id));
}

int hit_points_left(const State& table, Seat seat) {
  return table.type(table.players[seat].base).hit_points - table.players[seat].damage;
}

TEST(Tutorial, EveryStepFallsToThePupilAndTheLastIsTheirVictory) {
  for (const TutorialStep& step : std::span(tutorial()).first(tutorial().size() - 1)) {
    EXPECT_EQ(step.game.to_move(), kPupil) << step.id;
    if (step.moves.empty()) continue;
    EXPECT_NO_THROW(Game(step.game).play(step.moves)) << step.id;
  }
  EXPECT_EQ(tutorial().back().game.winner(), kPupil);
}

TEST(Tutorial, EveryStepHasItsWordsAndNoWordsAreLeftOver) {
  for (const std::string& language : Locale::languages()) {
    std::vector<std::string> wanted;
    for (const TutorialStep& step : tutorial()) {
      const std::string key = "tutorial.step." + step.id;
      wanted.insert(wanted.end(), {key + ".title", key + ".text"});
      if (!step.moves.empty()) wanted.push_back(key + ".task");
    }
    std::sort(wanted.begin(), wanted.end());
    std::vector<std::string> written;
    for (const auto& entry : Locale::of(language).with_prefix("tutorial.step.")) {
      written.push_back(entry.first);
    }
    EXPECT_EQ(written, wanted) << language;
  }
}

TEST(Tutorial, ThePupilTriesEveryKindOfMove) {
  std::set<Verb> tried;
  for (const TutorialStep& step : tutorial()) {
    for (const Move move : step.moves) tried.insert(move.verb);
  }
  for (const Verb verb :
       {Verb::play, Verb::buy, Verb::payoff, Verb::use, Verb::commit, Verb::resolve, Verb::end}) {
    EXPECT_TRUE(tried.contains(verb)) << name_of(verb);
  }
}

// A corrected card may make one of the coach's sentences false.
TEST(Tutorial, TheFiguresThatItQuotesAreTrue) {
  EXPECT_EQ(table_at("play_all").resources, 1);
  EXPECT_EQ(table_at("buy").resources, 3);
  EXPECT_EQ(available_attack(table_at("attack")), 2);
  EXPECT_EQ(table_at("reply").players[kPupil].damage, 4);
  EXPECT_EQ(table_at("sabotage").resources, 3);
  EXPECT_EQ(table_at("reward").resources, 6);
  EXPECT_EQ(available_attack(table_at("destroy")), 5);
  EXPECT_EQ(hit_points_left(table_at("destroy"), Seat::empire), 5);
  EXPECT_EQ(table_at("brace").players[Seat::empire].lost.size(), 1);
  EXPECT_LT(table_at("loss").force, 0);
  EXPECT_EQ(table_at("loss").players[kPupil].lost.size(), 1);
  EXPECT_TRUE(table_at("loss").players[kPupil].play.empty());
  EXPECT_EQ(table_at("pay_off").players[kPupil].exile.size(), 2);
  EXPECT_EQ(table_at("pilot").resources, 2);
  EXPECT_EQ(available_attack(table_at("last_blow")), 17);
  EXPECT_EQ(hit_points_left(table_at("last_blow"), Seat::empire), 10);
}

}  // namespace
}  // namespace swdb
