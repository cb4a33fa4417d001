#include <gmock/gmock.h>

#include "base/error.h"
#include "bots/bot.h"
#include "game/set_games.h"
#include "game/story.h"

namespace swdb {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Game easy_game(std::uint64_t seed, Preset preset = Preset::house) {
  Game game(GameSetup{.cards = core_set(), .rules = rules_of(preset), .seed = {.low = seed}});
  const auto bot = make_bot("easy", game.cards());
  while (!game.winner()) game.play_bot(*bot);
  return game;
}

/// Ends turn after turn until the game refuses, and returns why.
std::string end_turns(Game& game) {
  try {
    while (true) game.play(Move::end());
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(LongGame, OpensAgainAtTheMostMoves) {
  Game game(GameSetup{.cards = core_set(), .rules = {.keep_hand = false}, .seed = {.low = 15}});
  EXPECT_THAT(end_turns(game), HasSubstr("20000 moves"));
  EXPECT_EQ(parse_record(record_text(game.record())).moves.size(), kMaxRecordMoves);
}

TEST(LongGame, StopsBeforeItsRecordWouldBeTooLongToOpen) {
  Record record = Game(GameSetup{.cards = core_set(), .seed = {.low = 15}}).record();
  record.players[Seat::empire].name.assign(kMaxWrittenBytes - written_size(record) - 10'000, 'a');
  Game game(record);
  EXPECT_THAT(end_turns(game), HasSubstr("cannot grow past 24 MB"));
  const std::size_t most = game.move_count();
  EXPECT_GT(most, 5);
  game.undo(opponent(*game.to_move()));
  end_turns(game);
  EXPECT_EQ(game.move_count(), most);
  game.resign(Seat::rebel);
  EXPECT_EQ(parse_record(record_text(game.record())).moves.size(), most);

  record = game.record();
  record.moves.push_back(record.moves.back());
  record.moves.push_back(record.moves.back());
  EXPECT_THAT([&] { parse_record(record_text(record)); },
              ThrowsMessage<Error>(HasSubstr("cannot grow")));
}

TEST(LongGame, CopiesShareTheirPastAndGoTheirOwnWays) {
  Game game = game_at(R"({"empire": {"hand": ["stormtrooper", "at-st", "at-at", "bossk"]}})");
  const auto play = [](Game& which, const std::string& move) { which.play_texts({&move, 1}); };
  for (const char* move : {"play at-at", "play bossk", "commit bossk"}) play(game, move);
  Game first = game;
  Game second = game;
  play(first, "play stormtrooper");
  play(second, "play at-st");
  game.undo(Seat::empire);
  EXPECT_EQ(first.record().moves.begin(), game.record().moves.begin());
  play(game, "end");
  EXPECT_EQ(first.record().moves[2].text, "commit bossk");
  EXPECT_EQ(first.record().moves[3].text, "play stormtrooper");
  EXPECT_EQ(second.record().moves[3].text, "play at-st");
  EXPECT_EQ(game.record().moves.back().text, "end");
}

TEST(LongGame, FindsEachTableThroughUndoingAndPlayingOn) {
  Game game(GameSetup{.cards = core_set(), .seed = {.low = 3}});
  const auto bot = make_bot("easy", game.cards());
  while (game.move_count() < 140) game.play_bot(*bot);
  while (game.move_count() > 100) game.undo(game.record().moves.back().seat);
  game.set_player(Seat::empire, {.bot = "random"});
  const auto other = make_bot("random", game.cards());
  while (game.move_count() < 300) game.play_bot(*other);

  const std::vector<Moment> moments = replay(game.record());
  for (std::size_t moves = 0; moves < moments.size(); ++moves) {
    ASSERT_TRUE(game.moment_at(moves).state == moments[moves].state) << moves;
    ASSERT_EQ(game.moment_at(moves).next, moments[moves].next);
  }
}

TEST(LongGame, IsToldFromAnyMoveAsFromItsStart) {
  const Wording words(Locale::of("en"), *core_set());
  const auto texts = [](const std::vector<LogLine>& lines) {
    std::string all;
    for (const LogLine& line : lines) all += std::to_string(line.turn_number) + line.text;
    return all;
  };
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const Game game = easy_game(seed, seed % 2 == 0 ? Preset::house : Preset::official);
    Log whole(words, nullptr, {});
    whole.pass_over(game.record().opening);
    for (std::size_t moves = 0; moves < game.move_count(); ++moves) {
      const Events& events = game.record().moves[moves].events;
      ASSERT_EQ(texts(log_after(words, game, moves, {}).tell(events)), texts(whole.tell(events)));
    }
  }
}

TEST(PlanBot, GivesTheMovesThatPlayingWould) {
  Game game(GameSetup{.cards = core_set(), .seed = {.low = 2}, .bot_seed = 9});
  const auto bot = make_bot("random", game.cards());
  for (int turn = 0; turn < 10; ++turn) {
    const Seat seat = *game.to_move();
    for (const Move move : game.plan_bot(*bot, [](Move) { return true; })) {
      ASSERT_EQ(game.bot_turn().ask(*bot), move);
      game.play(move);
    }
    EXPECT_NE(game.to_move(), seat);
  }
  EXPECT_EQ(game.plan_bot(*bot, [](Move) { return false; }).size(), 1);
}

}  // namespace
}  // namespace swdb
