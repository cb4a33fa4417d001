#include <gtest/gtest.h>

#include "cards/card_file.h"

namespace swdb {
namespace {

int copies(Faction faction, Supply supply) {
  int total = 0;
  for (const CardType& card : core_set()->types) {
    if (card.faction == faction && card.supply == supply) total += card.copies;
  }
  return total;
}

TEST(CoreSet, HoldsTheCardsOfTheBox) {
  EXPECT_EQ(core_set()->all().size(), 62 + 20);
  EXPECT_EQ(copies(Faction::neutral, Supply::galaxy), 30);
  EXPECT_EQ(copies(Faction::neutral, Supply::pilots), 10);
  for (const Seat seat : kSeats) {
    EXPECT_EQ(copies(faction_of(seat), Supply::galaxy), 30);
    EXPECT_EQ(copies(faction_of(seat), Supply::starter), 10);
    EXPECT_EQ(copies(faction_of(seat), Supply::starting_base), 1);
    EXPECT_EQ(copies(faction_of(seat), Supply::beginner_base), 4);
    EXPECT_EQ(copies(faction_of(seat), Supply::base), 5);
  }
}

TEST(CoreSet, NamesEveryCardInBothLanguages) {
  for (const Card card : core_set()->all()) {
    const CardType& type = (*core_set())[card];
    EXPECT_TRUE(type.names.contains("en") && type.names.contains("es")) << type.id;
  }
}

}  // namespace
}  // namespace swdb
