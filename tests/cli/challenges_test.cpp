#include <gmock/gmock.h>

#include "notation/json.h"
#include "shell_fixture.h"
#include "terminal/challenge_progress.h"

namespace swdb {
namespace {

using testing::HasSubstr;

class ChallengeCommands : public Shell {
 protected:
  ChallengeCommands() {
    write_file(folder / "one.toml", R"(title = "One blow"
turns = 1
rules.win = 2
[start]
empire.hand = ["stormtrooper"]
rebel = { base = "mon-cala", damage = 8 })");
  }
};

TEST_F(ChallengeCommands, ListEachWithItsIdKindAndTitle) {
  const json::array listed = parse_json(run("swdb challenges --json")).at("challenges").as_array();
  EXPECT_EQ(listed.at(0).at("kind"), "daily");
  EXPECT_EQ(listed.at(1).at("id"), "mission-first-raid");
  EXPECT_EQ(listed.at(1).at("title"), "First raid");
  EXPECT_THAT(run("swdb challenges --lang es"), HasSubstr("Primera incursión"));
  EXPECT_THAT(run("swdb challenges mission-the-wal", 1), HasSubstr("mission-the-wall"));
}

TEST_F(ChallengeCommands, PlayAFileOrItsLinkAndResumeIt) {
  EXPECT_THAT(run("echo end | swdb play --challenge one.toml"), HasSubstr("Out of turns"));
  run("echo all | swdb play --challenge \"$(swdb challenges one.toml --link https://a.example/)\"");
  EXPECT_THAT(run("echo attack base | swdb play --resume"),
              AllOf(HasSubstr("One blow"), HasSubstr("Challenge passed")));
  EXPECT_THAT(run("swdb challenges 'https://a.example/#/challenge/H4sI'", 1), HasSubstr("damaged"));
  EXPECT_THAT(run("swdb play --challenge daily --bot easy", 1), HasSubstr("its own players"));
}

TEST_F(ChallengeCommands, SayHowOftenABotPasses) {
  EXPECT_THAT(run("swdb challenges one.toml --bot hard --games 3"), HasSubstr("passes 3 of 3"));
  EXPECT_THAT(run("sed s/8/7/ one.toml > two.toml; swdb challenges two.toml --bot hard --games 3"),
              HasSubstr("passes 0 of 3"));
}

TEST(TerminalStreak, CountsDealsBegunOnTheirDayAndNotGivenUp) {
  using std::chrono::days;
  const Day today = terminal::local_today();
  terminal::ChallengeProgress progress;
  const auto finish = [&](Day day, bool resigns) {
    Record record = begin_challenge(daily_deal(day), {}).record();
    (resigns ? record.resigned : record.position.winner) = Seat::first;
    progress.add(record);
  };
  finish(today - days(1), false);
  finish(today, true);
  EXPECT_EQ(progress.streak(today), 0);
  finish(today, false);
  EXPECT_EQ(progress.streak(today), 1);
  progress.days_played.insert({today - days(1), today - days(3)});
  EXPECT_EQ(progress.streak(today + days(1)), 2);
  EXPECT_EQ(progress.streak(today + days(2)), 0);
}

}  // namespace
}  // namespace swdb
