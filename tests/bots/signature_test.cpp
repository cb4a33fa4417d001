#include "signature.h"

#include <gtest/gtest.h>

#include "bots/bot.h"
#include "bots/net/evaluator.h"
#include "bots/net/loading.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "engine/engine.h"
#include "notation/move_text.h"

namespace swdb {
namespace {

/// Of a bot's games against itself, under each rule set in turn.
std::string bot_signature(std::string_view name, int games, const CardSetPtr& cards = core_set()) {
  const auto bot = make_bot(name, cards);
  Signature moves;
  for (int game = 0; game < games; ++game) {
    const Rules rules = rules_of(game % 2 == 0 ? Preset::house : Preset::official);
    State state = new_game(*cards, rules, {.low = game + 1U});
    while (const std::optional<Seat> seat = to_move(state)) {
      const Move move = bot->choose(view_of(state, seat), legal_moves(state), moves.count());
      moves.add(move_text(state, move));
      apply(state, move);
    }
  }
  return moves.text();
}

TEST(BotSignature, OfEachLevelIsPinned) {
  EXPECT_EQ(bot_signature("random", 4), "4345 0b679e19044c6630");
  EXPECT_EQ(bot_signature("easy", 20), "6306 849c300e25e855df");
  EXPECT_EQ(bot_signature("normal", 20), "5517 4a6b0577820b32b5");
  EXPECT_EQ(bot_signature("hard", 20), "5842 0e85ffe019417fed");
  EXPECT_EQ(bot_signature("master@nodes=20000", 2), "468 e3f5370e3c644c72");
}

TEST(BotSignature, OfAnotherMatchUpIsPinned) {
  const CardSetPtr& cards = built_in_set(matchup_of("mandalorian", "republic", "clone-wars"));
  EXPECT_EQ(bot_signature("hard", 4, cards), "982 bc4d436554343969");
}

TEST(ReleasedNet, ScoresAsItDid) {
  net::Evaluator evaluator(net::fitted_net("released/v1.net", core_set()), *core_set());
  const auto bot = make_bot("easy", core_set());
  Signature scores;
  for (const Preset preset : {Preset::house, Preset::official}) {
    State state = new_game(*core_set(), rules_of(preset), {.low = 1});
    while (const std::optional<Seat> seat = to_move(state)) {
      for (const auto phase : {net::Phase::acting, net::Phase::ended, net::Phase::interrupted})
        scores.add(std::to_string(evaluator.score(state, *seat, phase)));
      apply(state, bot->choose(view_of(state, seat), legal_moves(state), 0));
    }
  }
  EXPECT_EQ(scores.text(), "1848 c5fa69ca229d7471");
}

TEST(ReleasedCardFile, PlaysAsItDid) {
  const CardSetPtr cards = load_card_set("released/v1-cards.toml");
  EXPECT_EQ(bot_signature("random", 20, cards), "24997 2fa0672f8d028d67");
}

}  // namespace
}  // namespace swdb
