#include "cards/card_file.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/embedded.h"
#include "base/error.h"

namespace swdb {
namespace {

constexpr std::string_view kExtends = "extends = \"core\"\n";

CardSetPtr changed(std::string_view changes) {
  return parse_card_set(fmt::format("{}{}", kExtends, changes), "my.toml");
}

std::string error_of(std::string_view file) {
  try {
    parse_card_set(file, "my.toml");
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

std::string error_of_changes(std::string_view changes) {
  return error_of(fmt::format("{}{}", kExtends, changes));
}

const CardType& card(const CardSetPtr& set, std::string_view id) { return (*set)[set->at(id)]; }

std::string repeated(std::string_view pattern, int times) {
  std::string text;
  for (int number = 0; number < times; ++number) text += fmt::format(fmt::runtime(pattern), number);
  return text;
}

TEST(CardFile, AWholeSetLoadsAndKeepsItsSource) {
  const std::string_view text = *embedded_file("cards/core.toml");
  const CardSetPtr set = parse_card_set(text, "my.toml");
  EXPECT_EQ(set->ids(), core_set()->ids());
  EXPECT_EQ(set->source, text);
  EXPECT_EQ(core_set()->source, "");
}

TEST(CardFile, AChangeTouchesOnlyTheKeysThatItGives) {
  const CardSetPtr set = changed("[cards.x-wing]\ncost = 4\nname.es = 'Caza X'\nreward = false");
  const CardType& x_wing = card(set, "x-wing");
  EXPECT_EQ(set->ids(), core_set()->ids());
  EXPECT_EQ(x_wing.cost, 4);
  EXPECT_EQ(x_wing.target, 4);
  EXPECT_EQ(x_wing.attack, 3);
  EXPECT_EQ(x_wing.names, (Translations{{"en", "X-Wing"}, {"es", "Caza X"}}));
  EXPECT_TRUE(x_wing.has(Timing::use));
  EXPECT_FALSE(x_wing.has(Timing::reward));
}

TEST(CardFile, CardsAreAddedAndRemoved) {
  const CardSetPtr set = changed(R"(remove = ["bossk", "outer-rim-pilot"]
      [traits]
      ewok = { en = "Ewok", es = "ewok" }
      [cards]
      wicket = { name = "Wicket", faction = "rebel", cost = 2, traits = "ewok" })");
  EXPECT_FALSE(set->find("bossk"));
  EXPECT_EQ(set->pilot, Card::none);
  EXPECT_EQ(set->traits.back().names.at("es"), "ewok");
  EXPECT_EQ(card(set, "wicket").traits, 1U << (set->traits.size() - 1));
  EXPECT_EQ(card(set, "wicket").copies, 1);
}

TEST(CardFile, AFactionTakesASeat) {
  const CardSetPtr set = changed(R"([factions.republic]
      seat = "rebel"
      name = { en = "Republic", es = "República" }
      [cards.bossk]
      faction = "republic")");
  EXPECT_EQ(set->factions[Seat::rebel].names.at("es"), "República");
  EXPECT_EQ(set->factions[Seat::empire].id, "empire");
  EXPECT_EQ(card(set, "bossk").faction, Faction::rebel);
}

TEST(CardFile, KeywordsAndIdsMayBeInAnyCaseAndHaveAccents) {
  const CardSetPtr set = parse_card_set(R"(Extends = "Core"
      [CARDS."Chirrut Îmwe"]
      Faction = "NEUTRAL"
      Reward = false
      On-Play = { Draw = 2, IF = { In_Play = "Bounty_Hunter" } })",
                                        "my.toml");
  const CardType& chirrut = card(set, "chirrut-imwe");
  const Effect& effect = (*set)[chirrut.ability(Timing::on_play).effects][0];
  EXPECT_EQ(chirrut.faction, Faction::neutral);
  EXPECT_EQ(effect.amount, 2);
  EXPECT_EQ(effect.when.filter.traits, card(set, "bossk").traits);
}

TEST(CardFile, LoadsAsEditorsSaveIt) {
  const std::u16string_view text = u"extends = 'core'\r\ncards.bossk.name.es = 'Ñu 🦎'\r\n";
  std::string little;
  std::string big;
  for (const char16_t unit : text) {
    little += {static_cast<char>(unit & 0xff), static_cast<char>(unit >> 8)};
    big += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xff)};
  }
  const std::string utf8 = "extends = 'core'\ncards.bossk.name.es = 'Ñu 🦎'\n";
  for (const std::string& bytes : {"\xff\xfe" + little, "\xfe\xff" + big, "\xef\xbb\xbf" + utf8}) {
    EXPECT_EQ(parse_card_set(bytes, "my.toml")->source, utf8);
  }
  EXPECT_EQ(error_of_changes("cards.bossk.name = 'Cami\xf3n'"),
            "my.toml: line 2 is not UTF-8 text: save the file as UTF-8");
}

TEST(CardFile, AllMistakesAreListedByLine) {
  EXPECT_EQ(
      error_of_changes("[cards.y-wing]\nuse = { drw = 1 }\n[cards.at-st]\natack = 2\ncost = 51"),
      R"(my.toml:3: y-wing: unknown effect "drw" (did you mean "draw"?)
my.toml:5: at-st: unknown key "atack" (did you mean "attack"?)
my.toml:6: at-st: "cost" must be a whole number from 0 to 50, not 51)");
}

TEST(CardFile, EachMistakeIsNamed) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"format = 2", "needs a newer swdb"},
      {"cards.bossk.cost = ", "not valid TOML"},
      {"card.bossk.cost = 1", R"(did you mean "cards"?)"},
      {"[x-wing]", "a card starts with [cards.ID]"},
      {"cards.xwing.cost = 1", R"(did you mean "x-wing"?)"},
      {"remove = 'bosk'", R"(did you mean "bossk"?)"},
      {"remove = 'millennium-falcon'", "han-solo: unknown trait or card"},
      {"remove = 'hoth'", "too few rebel beginner bases: 3"},
      {"remove = 'lothal'", "too few empire starting bases"},
      {"cards.bossk = 3", "must be a table"},
      {"cards.bossk = { cost = 1, Cost = 2 }", "given twice"},
      {"cards.bossk.cost = 2.5", "whole number"},
      {"cards.bossk.cost = '2'", "without quotes"},
      {"cards.bossk.cost = false", R"("cost" is missing)"},
      {"cards.outer-rim-pilot.cost = 0", "must cost 1 or more"},
      {"cards.bossk.copies = 50", "too many empire and neutral cards: 129"},
      {"cards.bossk.faction = 'rebels'", R"(did you mean "rebel"?)"},
      {"cards.bossk.traits = ['truper']", R"(did you mean "trooper"?)"},
      {R"(cards.bossk.name = "\u001b[2J")", "control character"},
      {"cards.bossk.name.spanish = 'Bossk'", "not a language code"},
      {"cards.bossk.kind = 'ship'", R"("hit_points" is missing)"},
      {"cards.bossk.pile = 'starter'", "cannot be neutral"},
      {"cards.bossk.pile = 'pilots'", "too many kinds of card"},
      {"cards.bossk.target = 3", "only a faction's galaxy units"},
      {"cards.ship = { name = 'Ship', faction = 'rebel' }", "cannot be an id"},
      {"cards.jedi = { name = 'Jedi', faction = 'rebel' }", "id of a trait"},
      {"cards.'a#1' = { name = 'A', faction = 'rebel' }", "letters, digits"},
      {"factions.sith = { name = 'Sith' }", R"("seat" is missing)"},
      {"cards.hoth.attack = 1", "not for bases"},
      {"cards.hoth.on_play = 'look'", "not for bases"},
      {"cards.hoth.use = { attack = 1 }", "not in play"},
      {"cards.hoth.use = { cost = 'exile_self', do = 'look' }", "cannot exile itself"},
      {"cards.hoth.constant = { attack = 1 }", "a base does not attack"},
      {"cards.lothal.on_reveal = 'look'", "never applies"},
      {"cards.bossk.turn_start = 'look'", "never applies"},
      {"cards.bossk.on_reveal = 'look'", "for bases only"},
      {"cards.bossk.constant = { shield = 1 }", "for bases only"},
      {"cards.bossk.reward = { draw = 1 }", "never applies"},
      {"cards.star-destroyer.on_defeat = { draw = 1 }", "never applies"},
      {"cards.x-wing.reward = { pick = { attack = 1, force = 1 } }", "not in play"},
      {"cards.bossk.on_purchase = { purchase = 'own' }", "loop for ever"},
      {"cards.hoth.on_any_purchase = { salvage = 'own' }", "loop for ever"},
      {"cards.hoth.on_opponent_discard = { opponent_discards = 1 }", "loop for ever"},
      {"cards.hoth.on_opponent_discard = { purchase = 'own' }", "loop for ever"},
      {"cards.bossk.use = { borrow = 'enemy' }", "cannot take enemy cards"},
      {"cards.bossk.use = { move_purchase = 'hand' }", "belongs in on_any_purchase"},
      {"cards.bossk.use = { retrieve = 'unik' }", R"(did you mean "unit"?)"},
      {"cards.bossk.use = { draw = 0 }", "from 1 to 50, not 0"},
      {"cards.bossk.use = { opponent_discards_random = 5 }", "from 1 to 4"},
      {"cards.bossk.use = { draw = 1, force = 1 }", "its own braces"},
      {"cards.bossk.use = { draw = 1, else = 'look' }", R"(needs an "if")"},
      {"cards.bossk.use = { draw = 1, if = 'forze' }", R"(did you mean "force"?)"},
      {"cards.bossk.use = { draw = 1, if = { base = 'bossk' } }", "is not a base"},
      {"cards.bossk.use = { draw = 1, needs = 'force' }", R"(goes under "do")"},
      {"cards.bossk.use = { pick = { draw = 1, force = 1 } }", R"(unknown key "draw")"},
      {"cards.bossk.use = ['look', 'look', 'look', 'look', 'look']", "at most 4 effects"},
      {"cards.bossk.use = []", "no effect is given"},
      {"cards.bossk.on_play = { needs = 'force', do = 'look' }", R"(only "use")"},
  };
  for (const auto& [line, cause] : cases) {
    const std::string error = error_of_changes(line);
    EXPECT_TRUE(error.starts_with("my.toml:2: ") && error.find(cause) != std::string::npos)
        << line << "\n"
        << error;
  }
}

TEST(CardFile, ChangesWithoutTheirFirstLineAreToldSo) {
  for (const char* file : {"", "[cards.x-wing]\ncost = 4"}) {
    EXPECT_NE(error_of(file).find(R"(start with extends = "core")"), std::string::npos);
  }
}

TEST(CardFile, WhatIsPastALimitIsRefused) {
  const std::vector<std::pair<std::string, const char*>> cases{
      {repeated("cards.c{} = {{ name = 'C', faction = 'rebel', cost = 1 }}\n", 46),
       "my.toml:47: too many cards"},
      {repeated("traits.t{} = {{}}\n", 23), "my.toml:24: traits: too many traits"},
      {repeated("cards.b{} = {{ name = 'B', faction = 'rebel', kind = 'base', hit_points = 1 }}\n",
                6),
       "my.toml:7: too many rebel bases: 16"},
      {"cards.at-st.copies = 30\ncards.x-wing.copies = 30",
       "my.toml:3: too many galaxy cards: 145"},
      {"a = " + repeated("[", 13) + repeated("]", 13), "nested more than 12"},
      {"a = " + repeated("[", 100'000), "not valid TOML"},
      {repeated("a.", 100'000) + "a = 1", "at most 64 dots"},
      {std::string(std::size_t{256} * 1024, '#'), "too large"},
  };
  for (const auto& [changes, cause] : cases) {
    const std::string error = error_of_changes(changes);
    EXPECT_NE(error.find(cause), std::string::npos) << error;
  }
}

}  // namespace
}  // namespace swdb
