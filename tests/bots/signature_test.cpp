#include "signature.h"

#include <gtest/gtest.h>

#include "bots/bot.h"
#include "cards/card_file.h"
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
  EXPECT_EQ(bot_signature("normal", 20), "5626 40958f2f8f06e07c");
  EXPECT_EQ(bot_signature("hard", 20), "6024 06d3220dc9133d85");
  EXPECT_EQ(bot_signature("master", 2), "482 8c983be6a042a2b8");
}

TEST(ReleasedNet, PlaysAsItDid) {
  EXPECT_EQ(bot_signature("hard:released/v1.net", 20), "6024 06d3220dc9133d85");
}

TEST(ReleasedCardFile, PlaysAsItDid) {
  const CardSetPtr cards = load_card_set("released/v1-cards.toml");
  EXPECT_EQ(bot_signature("random", 20, cards), "24997 2fa0672f8d028d67");
}

}  // namespace
}  // namespace swdb
