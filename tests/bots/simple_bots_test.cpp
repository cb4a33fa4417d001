#include <gmock/gmock.h>

#include <set>

#include "base/error.h"
#include "bots/external.h"
#include "cards/card_file.h"
#include "engine/engine.h"
#include "notation/move_text.h"
#include "notation/position.h"

namespace swdb {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

State state_at(std::string_view position, const CardSetPtr& cards = core_set()) {
  return parse_position(parse_json(position), *cards, {});
}

Move ask(Bot& bot, const State& state, std::uint64_t seed = 0) {
  return bot.choose(view_of(state, to_move(state)), legal_moves(state), seed);
}

std::vector<std::string> easy_turn(std::string_view position,
                                   const CardSetPtr& cards = core_set()) {
  State state = state_at(position, cards);
  const auto bot = make_bot("easy", cards);
  std::vector<std::string> texts;
  for (Move move = ask(*bot, state); move.verb != Verb::end; move = ask(*bot, state)) {
    texts.push_back(move_text(state, move));
    apply(state, move);
  }
  return texts;
}

TEST(Easy, PlaysItsHandTakesACheapTargetHitsTheBaseAndBuysTheDearest) {
  EXPECT_THAT(easy_turn(R"({"row": ["tie-fighter", "x-wing", "at-st"],
                  "empire": {"hand": ["imperial-shuttle", "stormtrooper", "death-trooper"]}})"),
              ElementsAre("play death-trooper", "play imperial-shuttle", "play stormtrooper",
                          "commit death-trooper", "resolve x-wing", "commit stormtrooper",
                          "resolve base", "buy at-st"));
}

TEST(Easy, LeavesTheRowAloneWhenTheBaseWouldFall) {
  EXPECT_THAT(easy_turn(R"({"row": ["x-wing"], "rebel": {"damage": 5},
                            "empire": {"play": ["death-trooper"]}})"),
              ElementsAre("commit death-trooper", "resolve base"));
}

TEST(Easy, JudgesANewCardByItsEffects) {
  const CardSetPtr cards = parse_card_set(R"(extends = "core"
    [cards.broker]
    name = { en = "Broker" }
    faction = "neutral"
    kind = "unit"
    copies = 1
    cost = 2
    use = { do = { resources = 1 } })",
                                          "test.toml");
  EXPECT_THAT(easy_turn(R"({"empire": {"hand": ["broker"]}})", cards),
              ElementsAre("play broker", "use broker"));
}

TEST(RandomBot, PicksEveryMoveAndRepeatsWithItsSeed) {
  const State state = state_at(R"({"empire": {"hand": ["at-st", "bossk", "lobot"]}})");
  const auto bot = make_bot("random", core_set());
  std::set<std::string> picked;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    EXPECT_EQ(ask(*bot, state, seed), ask(*bot, state, seed));
    picked.insert(move_text(state, ask(*bot, state, seed)));
  }
  EXPECT_EQ(picked.size(), 4);
}

TEST(BotNames, AreCheckedAndNeverACommandIfBuiltIn) {
  EXPECT_TRUE(is_built_in_bot("random") && is_built_in_bot("easy"));
  EXPECT_FALSE(is_built_in_bot("exec:true"));
  EXPECT_THAT([] { make_bot("eazy", core_set()); }, ThrowsMessage<Error>(HasSubstr("\"easy\"?")));
  EXPECT_THAT([] { make_bot("exec:", core_set()); }, ThrowsMessage<Error>(HasSubstr("a command")));
}

TEST(ExternalBot, IsStartedOnceAndGetsAViewAndTheLegalMoves) {
  const auto bot = make_external_bot(R"(
    move='play at-st'
    while read -r line; do
      case $line in *'"view":'*'"hand":[null]'*'"legal":["play at-st","end"]'*)
        printf '{"move":"%s"}\r\n' "$move";;
      *) exit 1;; esac
      move=end
    done)");
  const State state = state_at(R"({"empire": {"hand": ["at-st"]}, "rebel": {"hand": ["x-wing"]}})");
  EXPECT_EQ(move_text(state, ask(*bot, state)), "play at-st");
  EXPECT_EQ(ask(*bot, state), Move::end());
}

TEST(ExternalBot, ThatFailsIsNamedWithTheCause) {
  const State state = state_at("{}");
  for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
           {"exit 3", "exited with status 3"},
           {"kill -9 $$", "killed by signal 9"},
           {"read -r line; echo hello", "answered \"hello\""},
           {"read -r line; echo '{}'", "\"move\" is missing"},
           {R"(read -r line; echo '{"move":"skip"}')", "not legal"},
           {"read -r line; head -c 100000 /dev/zero", "longer than"}}) {
    const auto bot = make_external_bot(command);
    EXPECT_THAT([&] { ask(*bot, state); }, ThrowsMessage<Error>(HasSubstr(cause)));
  }
  const auto stalling = make_external_bot("sleep 600", 50ms);
  EXPECT_THAT([&] { ask(*stalling, state); }, ThrowsMessage<Error>(HasSubstr("no answer in 0.05")));
}

}  // namespace
}  // namespace swdb
