#include "game/game.h"

#include <gmock/gmock.h>

#include "base/error.h"
#include "bots/bot.h"
#include "cards/card_file.h"
#include "game/advice.h"
#include "game/figures.h"
#include "game/set_games.h"
#include "game/undo_text.h"
#include "notation/move_text.h"
#include "notation/position.h"

namespace swdb {
namespace {

using testing::ElementsAre;
using Texts = std::vector<std::string>;

Texts moves_of(const Game& game) {
  Texts texts;
  for (const RecordedMove& move : game.record().moves) texts.push_back(move.text);
  return texts;
}

void play_on(Game& game, std::size_t moves = kMaxRecordMoves) {
  const auto bot = make_bot("easy", game.cards());
  for (; moves > 0 && !game.winner(); --moves) game.play_bot(*bot);
}

Game finished_game() {
  Game game(GameSetup{.cards = core_set(), .seed = {.low = 5}});
  play_on(game);
  return game;
}

TEST(Gesture, IsAllOrNothing) {
  Game game = game_at(R"({"empire": {"hand": ["stormtrooper"]}})");
  const std::string before = record_text(game.record());
  EXPECT_THROW(game.play_texts(Texts{"play stormtrooper", "buy x-wing"}), Error);
  EXPECT_THROW(game.play_texts(Texts{}), Error);
  EXPECT_THROW(game.play(Move::skip()), Error);
  EXPECT_EQ(record_text(game.record()), before);
}

TEST(Gesture, CannotMoveForTheOpponent) {
  Game game = game_at("{}");
  EXPECT_THROW(game.play_texts(Texts{"end", "end"}), Error);
  EXPECT_EQ(game.move_count(), 0);
}

TEST(PlayAll, LeavesCardsThatAskForLastAndStopsThere) {
  Game game = game_at(R"({"empire": {"hand": ["inquisitor", "lobot", "stormtrooper"]}})");
  game.play_all();
  EXPECT_THAT(moves_of(game), ElementsAre("play stormtrooper", "play inquisitor"));
  EXPECT_THROW(game.play_all(), Error);
  game.undo(Seat::empire);
  EXPECT_EQ(game.move_count(), 0);
}

std::string discard_from(std::string_view hand) {
  return R"({"turn": "rebel", "rebel": {"play": ["snowspeeder"]}, "empire": {"hand": )" +
         std::string(hand) + "}}";
}

TEST(AutomaticAnswer, WaitsWhereItsSpeedWouldShowAPersonTheHand) {
  const auto answers_itself = [](std::string_view hand, const PerSeat<Participant>& players) {
    Game game = game_at(discard_from(hand), players);
    game.play_texts(Texts{"use snowspeeder"});
    return game.automatic_answer().has_value();
  };
  EXPECT_FALSE(answers_itself(R"(["at-st", "at-st"])", {}));
  EXPECT_TRUE(answers_itself(R"(["at-st"])", {}));
  EXPECT_TRUE(answers_itself(R"(["at-st", "at-st"])", kAgainstBot));
  EXPECT_FALSE(answers_itself(R"(["at-st", "bossk"])", kAgainstBot));
  EXPECT_FALSE(game_at("{}").automatic_answer()) << "a turn never ends itself";
}

TEST(AutomaticAnswer, IsUndoneWithItsMove) {
  Game game = game_at(R"({"turn": "rebel", "rebel": {"play": ["y-wing"]}})");
  game.play_texts(Texts{"use y-wing"});
  game.answer_automatically(Seat::rebel);
  EXPECT_THAT(moves_of(game), ElementsAre("use y-wing", "choose enemy_base"));
  game.undo(Seat::rebel);
  EXPECT_EQ(game.move_count(), 0);
}

TEST(Undo, IsFreeUntilSomethingIsLearnt) {
  Game game = game_at(R"({"row": ["tie-fighter"], "galaxy_deck": ["bossk", "lobot"],
                          "empire": {"hand": ["imperial-shuttle"]}})");
  EXPECT_EQ(game.undo_state(Seat::empire), UndoState::none);
  EXPECT_THROW(game.undo(Seat::empire), Error);
  game.play_all();
  EXPECT_EQ(game.undo_state(Seat::empire), UndoState::free);
  EXPECT_EQ(game.undo_state(Seat::rebel), UndoState::none);
  game.undo(Seat::empire);
  EXPECT_FALSE(game.record().assisted);

  game.play_all();
  game.play_texts(Texts{"buy tie-fighter"});
  const State after = game.state();
  EXPECT_EQ(game.undo_state(Seat::empire), UndoState::consent);
  game.undo(Seat::empire);
  EXPECT_TRUE(game.record().assisted);
  game.play_texts(Texts{"buy tie-fighter"});
  EXPECT_TRUE(game.state() == after);
}

TEST(Undo, NeedsConsentOnceTheOpponentHasChosen) {
  Game game = game_at(discard_from(R"(["at-st", "bossk"])"));
  game.play_texts(Texts{"use snowspeeder"});
  EXPECT_EQ(game.undo_state(Seat::rebel), UndoState::free);
  game.play_texts(Texts{"choose hand bossk"});
  EXPECT_EQ(game.undo_state(Seat::rebel), UndoState::consent);
  game.undo(Seat::rebel);
  EXPECT_EQ(game.move_count(), 0);
}

TEST(Undo, SaysWhoseMovesItWouldTakeBack) {
  Game game = game_at(R"({"empire": {"hand": ["stormtrooper"]},
                          "rebel": {"hand": ["x-wing", "y-wing"]}})");
  const Wording english(Locale::of("en"), *game.cards());
  const Wording spanish(Locale::of("es"), *game.cards());
  game.play_texts(Texts{"play stormtrooper"});
  EXPECT_EQ(undo_summary(english, *game.undo_loss(Seat::empire), Seat::empire),
            "This takes back one move of yours, in turn 1.");
  game.play(Move::end());
  game.play_all();

  const UndoLoss loss = *game.undo_loss(Seat::empire);
  EXPECT_EQ(loss.other_moves, 2);
  EXPECT_EQ(undo_summary(english, loss, Seat::empire),
            "This takes back one move of yours and 2 moves by the Rebels. "
            "The game goes back to turn 1.");
  EXPECT_EQ(undo_summary(spanish, loss, Seat::rebel),
            "Esto deshace una jugada del Imperio y 2 jugadas tuyas. La partida vuelve al turno 1.");
  std::string told;
  for (const LogLine& line : undo_log(english, game, loss, Seat::rebel)) told += line.text;
  EXPECT_THAT(told, testing::HasSubstr("y-wing"));
  EXPECT_THAT(told, testing::Not(testing::HasSubstr("stormtrooper"))) << "it was drawn in secret";
}

TEST(Undo, KeepsItsGesturesInARecord) {
  Game game = game_at(R"({"empire": {"hand": ["stormtrooper", "at-st"]}})");
  game.play_all();
  game.play(attack_with_all(game.state()).moves);
  Game reopened(parse_record(record_text(game.record())));
  EXPECT_FALSE(reopened.resumed_from_position());
  reopened.undo(Seat::empire);
  EXPECT_EQ(reopened.move_count(), 2);
  EXPECT_EQ(reopened.state().players[Seat::rebel].damage, 0);
}

TEST(Resignation, EndsTheGame) {
  Game game = game_at(R"({"empire": {"hand": ["stormtrooper"]}})");
  game.play_all();
  game.resign(Seat::rebel);
  EXPECT_EQ(game.winner(), Seat::empire);
  EXPECT_FALSE(game.to_move());
  EXPECT_TRUE(game.legal().empty());
  EXPECT_EQ(game.undo_state(Seat::empire), UndoState::none);
  EXPECT_THROW(game.play(Move::end()), Error);
  EXPECT_THROW(game.resign(Seat::empire), Error);
}

TEST(Game, GoesOnFromItsStoredPositionAfterACorrection) {
  Game game(GameSetup{.cards = core_set(), .seed = {.low = 5}});
  play_on(game, 60);
  std::string text = record_text(game.record());
  const std::string_view core = R"({"name":"core"})";
  text.replace(text.find(core), core.size(),
               R"({"source":"extends = 'core'\n[cards.imperial-shuttle]\nresources = 2"})");

  Game resumed(parse_record(text));
  EXPECT_TRUE(resumed.resumed_from_position());
  EXPECT_EQ(position_json(resumed.state()), position_json(game.state()));
  EXPECT_EQ(resumed.undo_state(Seat::empire), UndoState::none);

  play_on(resumed);
  const Game again(parse_record(record_text(resumed.record())));
  EXPECT_FALSE(again.resumed_from_position());
  const std::vector<Moment> moments = again.moments_since(0);
  EXPECT_FALSE(moments[59].exact);
  EXPECT_TRUE(moments[60].exact && moments[61].exact);
  EXPECT_THROW(again.retry_from(59, {}), Error);
  EXPECT_NO_THROW(again.retry_from(60, {}));
}

TEST(Game, GivesTheTableAfterEachMove) {
  const Game game = finished_game();
  const std::vector<Moment> all = replay(game.record());
  const std::vector<Moment> last = game.moments_since(100);
  ASSERT_EQ(last.size() + 100, all.size());
  for (std::size_t index = 0; index < last.size(); ++index) {
    ASSERT_TRUE(last[index].state == all[100 + index].state);
  }
  EXPECT_THROW(game.moments_since(game.move_count() + 1), Error);
}

TEST(Retry, DealsTheSameCardsAgain) {
  const Game game = finished_game();
  Game retry = game.retry_from(100, kAgainstBot);
  EXPECT_THROW(retry.retry_from(0, {}), Error) << "it would show an unfinished game's cards";
  EXPECT_NE(retry.record().bot_seed, game.record().bot_seed);
  play_on(retry);
  EXPECT_TRUE(retry.state() == game.state());
  EXPECT_THROW(game.retry_from(game.move_count(), {}), Error);
}

TEST(Seeds, ComeFromTheSystemAndTellABotNothing) {
  const Game one(GameSetup{.cards = core_set()});
  const Game other(GameSetup{.cards = core_set(), .seed = one.record().seed});
  EXPECT_NE(random_seed().high, random_seed().high);
  EXPECT_NE(one.bot_turn().seed, other.bot_turn().seed);
  EXPECT_EQ(one.bot_turn().view.table.seed, Seed{});
}

TEST(AttackPreview, GivesMovesOrTheObstacle) {
  Game game = game_at(R"({"row": ["x-wing", "luke-skywalker", "bossk"],
      "empire": {"play": ["at-st", "tie-interceptor", "star-destroyer"]}})");
  const State& state = game.state();
  const auto suggested = [&](int row) {
    return preview_row_attack(state, suggest_row_group(state, row), row);
  };
  EXPECT_EQ(available_attack(state), 11);
  EXPECT_EQ(attack_with_all(state).total, 11);
  EXPECT_EQ(suggested(1).obstacle, Obstacle::too_little_attack);
  EXPECT_EQ(suggested(1).total, 7);
  EXPECT_TRUE(suggested(1).moves.empty());
  EXPECT_EQ(suggested(2).obstacle, Obstacle::not_a_target);
  EXPECT_NE(suggested(9).obstacle, Obstacle::none);
  EXPECT_EQ(preview_row_attack(state, suggest_base_group(state), 0).obstacle,
            Obstacle::ship_in_group);
  Group absent;
  absent.push_back(40);
  EXPECT_NE(preview_base_attack(state, absent).obstacle, Obstacle::none);

  game.play(suggested(0).moves);
  EXPECT_THAT(moves_of(game), ElementsAre("commit tie-interceptor", "resolve x-wing"));
}

TEST(Figures, CountEachSeatsDeeds) {
  Game game =
      game_at(R"({"resources": 2, "row": ["tie-bomber"], "rebel": {"play": ["rebel-transport"]},
                          "empire": {"play": ["at-at", "at-st"]}})");
  game.play_texts(Texts{"buy tie-bomber"});
  game.play(attack_with_all(game.state()).moves);
  std::vector<int> empire;
  for (const PerSeat<int>& figure : figures_of(game.record())) {
    empire.push_back(figure[Seat::empire]);
    EXPECT_EQ(figure[Seat::rebel], 0);
  }
  EXPECT_THAT(empire, ElementsAre(1, 10, 1, 1, 2, 0, 0));
}

TEST(Figures, LeaveOutDamagePastABasesHitPoints) {
  Game game = game_at(R"({"rebel": {"damage": 5}, "empire": {"play": ["at-at"]}})");
  game.play(attack_with_all(game.state()).moves);
  EXPECT_EQ(figures_of(game.record())[static_cast<int>(Figure::damage_dealt)][Seat::empire], 3);
}

}  // namespace
}  // namespace swdb
