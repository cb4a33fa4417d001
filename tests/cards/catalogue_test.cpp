#include "cards/catalogue.h"

#include <gmock/gmock.h>

#include "base/embedded.h"
#include "base/error.h"
#include "cards/card_file.h"

namespace swdb {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

int copies(const CardSet& set, Faction faction, Supply supply) {
  int total = 0;
  for (const CardType& card : set.types) {
    if (card.faction == faction && card.supply == supply) total += card.copies;
  }
  return total;
}

const CardType& type_of(const CardSetPtr& set, std::string_view id) { return (*set)[set->at(id)]; }

TEST(Catalogue, HasFiveFactionsAndTwoSetsOfNeutrals) {
  EXPECT_THAT(faction_ids(),
              ElementsAre("empire", "rebel", "separatist", "republic", "mandalorian"));
  EXPECT_THAT(neutral_box_ids(), ElementsAre("core", "clone-wars"));
  EXPECT_EQ(all_matchups().size(), 40);
  EXPECT_EQ(built_in_set(all_matchups().front()), core_set());
  EXPECT_EQ(core_set()->all().size(), 62 + 20);
  EXPECT_EQ(catalogue_cards().size(), 195);
}

TEST(Catalogue, EachMatchUpHoldsItsFactionsItsNeutralsAndNothingElse) {
  for (const Matchup& matchup : all_matchups()) {
    const CardSet& set = *built_in_set(matchup);
    SCOPED_TRACE(set.name);
    EXPECT_EQ(copies(set, Faction::neutral, Supply::galaxy), 30);
    EXPECT_EQ(copies(set, Faction::neutral, Supply::pilots), 10);
    for (const Seat seat : kSeats) {
      EXPECT_EQ(copies(set, faction_of(seat), Supply::galaxy), 30);
      EXPECT_EQ(copies(set, faction_of(seat), Supply::starter), 10);
      EXPECT_EQ(copies(set, faction_of(seat), Supply::starting_base), 1);
      EXPECT_EQ(copies(set, faction_of(seat), Supply::beginner_base), 4);
      EXPECT_EQ(copies(set, faction_of(seat), Supply::base), 5);
    }
    for (const Card each : set.all()) {
      if (set[each].faction != Faction::neutral) continue;
      EXPECT_EQ(set[each].box, matchup.neutrals) << set[each].id;
    }
  }
}

TEST(Catalogue, SpeaksOfEveryCardInBothLanguages) {
  int doubted = 0;
  for (const auto& [set, each] : catalogue_cards()) {
    const CardType& type = (*set)[each];
    EXPECT_TRUE(type.names.contains("en") && type.names.contains("es")) << type.id;
    if (type.doubt.empty()) continue;
    ++doubted;
    EXPECT_TRUE(type.doubt.contains("en") && type.doubt.contains("es") && type.box != "core")
        << type.id;
  }
  EXPECT_EQ(doubted, 38);
  EXPECT_THAT(boxes().back().doubt.at("en"), HasSubstr("copies"));
}

TEST(Catalogue, TheFileOfABoxWithTwoFactionsIsAWholeSetToo) {
  const CardSetPtr whole = parse_card_set(*embedded_file("cards/clone-wars.toml"), "my.toml");
  EXPECT_EQ(whole->ids(), built_in_set(matchup_of("Separatist", " republic", "Clone Wars"))->ids());
  EXPECT_THAT([&] { with_matchup(whole, matchup_of("rebel", "empire", "core")); },
              ThrowsMessage<Error>(HasSubstr("whole set")));
}

TEST(Catalogue, ACardFileExtendsAnyMatchUp) {
  const CardSetPtr box = parse_card_set(
      "extends = 'clone-wars'\ncards.mygeeto = { hit_points = 16, doubt = false }", "my.toml");
  EXPECT_EQ(box->matchup, matchup_of("separatist", "republic", "clone-wars"));
  EXPECT_EQ(type_of(box, "mygeeto").hit_points, 16);
  EXPECT_TRUE(type_of(box, "mygeeto").doubt.empty());

  const CardSetPtr mixed =
      parse_card_set("extends = { factions = ['rebel', 'empire'] }", "my.toml");
  EXPECT_EQ(type_of(mixed, "x-wing").faction, Faction::first);
  EXPECT_EQ(mixed->seat_id(Seat::second), "empire");
}

TEST(Catalogue, AFilesChangesFollowItsCardsIntoAnotherMatchUp) {
  const CardSetPtr written = parse_card_set(R"(extends = "core"
      remove = ["bossk", "y-wing"]
      cards.x-wing.cost = 4
      cards.at-st.cost = 5
      cards.wicket = { name = "Wicket", faction = "rebel", cost = 2 }
      cards.probe = { name = "Probe", faction = "empire", cost = 2 })",
                                            "my.toml");
  const CardSetPtr moved = with_matchup(written, matchup_of("rebel", "republic", "clone-wars"));
  EXPECT_EQ(type_of(moved, "x-wing").cost, 4);
  EXPECT_EQ(type_of(moved, "wicket").faction, Faction::first);
  EXPECT_FALSE(moved->find("y-wing") || moved->find("at-st") || moved->find("probe"));
  EXPECT_EQ(moved->source, written->source);
}

}  // namespace
}  // namespace swdb
