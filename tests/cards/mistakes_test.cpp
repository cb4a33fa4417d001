// What `swdb cards --check` tells the author of a card file.

#include <gmock/gmock.h>

#include "base/error.h"
#include "cards/card_file.h"

namespace swdb {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string mistakes_in(const std::string& file) {
  try {
    parse_card_set(file, "my.toml");
  } catch (const Error& error) {
    return error.what();
  }
  return "none";
}

std::string mistakes_in_changes(const std::string& changes) {
  return mistakes_in("extends = 'core'\n" + changes);
}

TEST(Mistakes, AllOfOneCardAreListedAtOnceAndNoneThatFollowsFromAnother) {
  EXPECT_EQ(mistakes_in_changes(R"([cards.wicket]
      name = "Wicket"
      facton = "rebel"
      coste = 2
      hit_points = 3
      traits = ["truper", "soldado"]
      use = { needs = "forze", do = [{ robar = 1 }, { repair = 0, iff = "force" }] }
      reward = { force = 1 }
      constant = { atack = 1, shield = 1 })"),
            R"(my.toml:4: wicket: unknown key "facton" (did you mean "faction"?)
my.toml:5: wicket: unknown key "coste" (did you mean "cost"?)
my.toml:6: wicket: a unit has no "hit_points": is its kind ship or base?
my.toml:7: wicket: unknown trait "truper" (did you mean "trooper"?); a new one is declared under [traits]
my.toml:7: wicket: unknown trait "soldado" (did you mean "trooper"?); a new one is declared under [traits]
my.toml:8: wicket: "needs" cannot be "forze" (did you mean "force"?)
my.toml:8: wicket: unknown effect "robar" (did you mean "draw"?)
my.toml:8: wicket: "repair" must be a whole number from 1 to 50, not 0
my.toml:8: wicket: unknown key "iff" (did you mean "if"?)
my.toml:10: wicket: unknown key "atack" (did you mean "attack"?)
my.toml:10: wicket: "shield" is for bases only)");
}

TEST(Mistakes, EachThatIsMissingOrDoesNotSuitIsListed) {
  EXPECT_EQ(mistakes_in_changes("name = ''\ncards.moon = { name = 'Moon', faction = 'neutral', "
                                "kind = 'base', cost = 1 }"),
            R"(my.toml:2: "name" is blank: it has nothing that can be seen
my.toml:3: moon: "hit_points" is missing
my.toml:3: moon: a base cannot be neutral
my.toml:3: moon: "cost" is not for bases)");
}

TEST(Mistakes, CurlyQuotesAreNamedOnEachLineThatLeansOnThem) {
  const std::string found = mistakes_in(R"(extends = “core”
      cards.bossk.name = "Twi’lek “Bossk”"  # fine, and so is ‘this’
      cards.lobot.name = "Lobot”
      cards.dengar.name = ‘Dengar’)");
  for (const char* line : {"1", "3", "4"}) {
    EXPECT_THAT(found, HasSubstr(std::string("my.toml:") + line + ": these quotes are curly"));
  }
  EXPECT_THAT(found, Not(HasSubstr("my.toml:2")));
  EXPECT_THAT(found, Not(HasSubstr("TOML")));
}

TEST(Mistakes, ANameMustShowSomething) {
  for (const char* blank :
       {R"("")", R"("  ")", R"("\u200B")", R"({ en = "A", es = "\u2003\u200C" })", R"("\u3164")"}) {
    for (const char* key :
         {"cards.bossk.name", "cards.bossk.text", "traits.ewok", "factions.rebel.name"}) {
      EXPECT_THAT(mistakes_in_changes(std::string(key) + " = " + blank), HasSubstr("is blank"))
          << key << blank;
    }
  }
  EXPECT_EQ(mistakes_in_changes("cards.bossk.name = { en = '👩‍🚀', es = '賞金稼ぎ' }"),
            "none");
}

TEST(Mistakes, EachIsToldInTheAuthorsTerms) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"cards.bossk.faction = rebel", "a text in quotes"},
      {"cards.bossk.unique = True", "true, false"},
      {"cards.bossk.name = 'Bossk", "end with its quote"},
      {R"(cards.bossk.name = "a\q")", "backslash"},
      {"cards.bossk.use = { draw = 1 if = 'force' }", "with commas between, all on one line"},
      {"cards.bossk.traits = ['jedi' 'sith']", "a list is written"},
      {"[cards.bossk", "a heading is written"},
      {"extends = 'core'", "given already"},
      {"cards.bossk.cost: 3", "one key = value a line"},
      {"cards.bossk.cost\u00A0= 3", "no-break"},
      {"```", "remove this line"},
      {"cards.bossk.hp = 3", R"(did you mean "hit_points"?)"},
      {"cards.bossk.use = { move = 'any', to = 'deck' }", R"("from" is missing)"},
      {"cards.bossk.use = { move = 'any', from = 'hand', to = 'mazo' }", R"(did you mean "deck"?)"},
      {"cards.bossk.use = { move = 'any', from = 'hand', to = 'hand' }", "the same place"},
      {"cards.bossk.use = { move = 'any', from = 'deck', to = 'hand' }", "only shown cards"},
      {"cards.bossk.use = { send = 'hand' }", "no card is meant"},
      {"cards.bossk.use = { draw = 1, if = { it = 'jedi' } }", "no card is meant"},
      {"cards.bossk.use = { draw = 1, per = 'cost' }", "no card is meant"},
      {"cards.bossk.use = { draw = 1, per = 'in_row' }", "say which cards"},
      {"cards.bossk.use = { draw = 1, at_most = 2 }", R"(goes with "per")"},
      {"cards.bossk.use = { draw = 1, if = { more_in_row = 'own' } }", R"("than" is missing)"},
      {"cards.bossk.use = { fill_slot = 'any', from = 'exile' }", "must come first"},
      {"cards.bossk.use = { next_purchase = 'any' }", R"(needs a "discount")"},
      {"cards.bossk.use = { pay = 1 }", R"("then" is missing)"},
      {"cards.bossk.use = { retrieve = 'cost>=x' }", "unknown trait or card"},
      {"cards.bossk.use = { all = { all = { all = { all = 'look' } } } }", "nested more than 3"},
      {"cards.bossk.use = 'repeat_reward'", "belongs in on_defeat"},
      {"cards.bossk.on_destroyed = { draw = 1 }", "only ships"},
      {"cards.bossk.on_discarded = 'look'", "only in its owner's turn"},
      {"cards.bossk.on_discarded = [{ draw = 1 }, { discard = 1 }]", "loop for ever"},
      {"cards.bossk.on_exiled = { exile = 1 }", "loop for ever"},
      {"cards.bossk.after_attack = { send_self = 'hand' }", "played for ever"},
      {"cards.fang-fighter.use = { move = 'unit', from = 'play', to = 'hand' }", "played for ever"},
      {"cards.hwk-290.use = { send_self = 'galaxy_deck' }", "played for ever"},
      {"cards.hoth.use = { send_self = 'deck' }", "out of reach"},
      {"cards.bossk.constant = { captures = true }", R"(goes with "targets_ships")"},
      {"cards.at-st = { copies = 20, use = { move = 'any', from = 'row', to = 'exile' } }",
       "could come to hold"},
  };
  for (const auto& [line, cause] : cases) {
    const std::string found = mistakes_in_changes(line);
    EXPECT_TRUE(found.starts_with("my.toml:2: ") && found.find(cause) != std::string::npos)
        << line << "\n"
        << found;
  }
}

}  // namespace
}  // namespace swdb
