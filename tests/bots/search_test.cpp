#include <gmock/gmock.h>

#include <map>

#include "base/error.h"
#include "bots/bot.h"
#include "bots/even_luck.h"
#include "bots/search_limits.h"
#include "cards/card_file.h"
#include "notation/position.h"

namespace swdb {
namespace {

TEST(SearchLimits, ChangeOnlyWhatIsNamed) {
  EXPECT_EQ(with_changes({}, "worlds=64,turns=0"), (SearchLimits{.turns = 0, .worlds = 64}));
}

TEST(SearchLimits, AMistakeInABotsNameIsNamed) {
  for (const auto& [name, cause] : {std::pair("master@wolds=4", "\"worlds\"?"),
                                    {"master@", "unknown budget"},
                                    {"master@worlds=4,", "unknown budget"},
                                    {"hard@worlds", "from 1 to 100000"},
                                    {"hard@worlds=0", "not \"0\""},
                                    {"hard@turns=2x", "not \"2x\""},
                                    {"hard@nodes=99999999999", "whole number"},
                                    {"normal@worlds=4", "only hard and master"},
                                    {"hard@worlds=4:absent.net", "absent.net"}}) {
    const std::string bot = name;
    EXPECT_THAT([&] { make_bot(bot, core_set()); },
                testing::ThrowsMessage<Error>(testing::HasSubstr(cause)));
  }
}

/// The Empire after a turn's end at which it draws its last card and then reshuffles.
Player after_reshuffle(std::uint64_t seed, std::optional<Card> bought) {
  State state = parse_position(parse_json(R"({"empire": {"deck": ["inquisitor"], "discard": [
      "stormtrooper", "stormtrooper", "at-at", "at-st", "tie-fighter", "tie-bomber", "boba-fett",
      "scout-trooper"]}})"),
                               *core_set(), {.low = seed});
  if (bought) state.active().discard.insert(0, *bought);
  make_play_with_even_luck(state, {Move::end(), 0});
  return state.players[Seat::first];
}

TEST(EvenLuck, APurchaseLeavesTheOtherCardsInTheirOrder) {
  const Card bought = core_set()->at("darth-vader");
  const auto order = [&](const Player& player) {
    std::vector<Card> cards(player.hand.begin(), player.hand.end());
    std::reverse_copy(player.deck.begin(), player.deck.end(), std::back_inserter(cards));
    std::erase(cards, bought);
    return cards;
  };
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const std::vector<Card> without = order(after_reshuffle(seed, {}));
    EXPECT_EQ(without.size(), 9U);
    EXPECT_EQ(without[0], core_set()->at("inquisitor"));
    EXPECT_EQ(order(after_reshuffle(seed, bought)), without);
  }
}

TEST(EvenLuck, EveryCardIsAsLikelyToBeDrawn) {
  constexpr int kWorlds = 1000;
  std::map<Card, int> drawn;
  for (int seed = 0; seed < kWorlds; ++seed) {
    for (const Card card : after_reshuffle(seed, {}).hand) ++drawn[card];
  }
  for (const char* id : {"at-at", "boba-fett", "scout-trooper"})
    EXPECT_NEAR(drawn[core_set()->at(id)], kWorlds / 2.0, 60) << id;
  EXPECT_NEAR(drawn[core_set()->at("stormtrooper")], kWorlds, 80);
}

}  // namespace
}  // namespace swdb
