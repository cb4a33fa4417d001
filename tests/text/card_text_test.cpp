#include "text/card_text.h"

#include <set>

#include "base/files.h"
#include "scene.h"
#include "text/filter_text.h"

namespace swdb {
namespace {

std::string text_of(const Wording& words, std::string_view id) {
  return words.flatten(ability_text(words, words.cards().at(id)));
}

TEST(CardText, ReadsAsAPersonWouldWriteIt) {
  const std::vector<std::array<std::string_view, 3>> expected{
      {"inquisitor", "When played: gain 1 attack, 1 resource or 1 Force.",
       "Al jugarla: gana 1 de ataque, 1 recurso o 1 de Fuerza."},
      {"landing-craft", "Use: gain 4 resources or repair 4 damage.",
       "Capacidad: gana 4 recursos o repara 4 de daño."},
      {"han-solo", "Use: draw a card, or 2 if you have the Millennium Falcon in play.",
       "Capacidad: roba una carta, o 2 si tienes el Halcón Milenario en juego."},
      {"chewbacca", "Use: if you have another unique unit in play, draw a card.",
       "Capacidad: si tienes otra unidad única en juego, roba una carta."},
      {"hwk-290", "Use: exile this unit to repair 4 damage.",
       "Capacidad: retira esta unidad para reparar 4 de daño."},
      {"rebel-commando", "Use: your opponent discards a card, at random if the Force is with you.",
       "Capacidad: tu rival descarta una carta, al azar si la Fuerza te acompaña."},
      {"endor", "Each trooper or vehicle you have in play has +1 attack.",
       "Cada soldado o vehículo que tengas en juego tiene +1 de ataque."},
      {"stormtrooper", "", ""},
  };
  for (const auto& [id, english, spanish] : expected) {
    EXPECT_EQ(text_of(in("en"), id), english);
    EXPECT_EQ(text_of(in("es"), id), spanish);
  }
  EXPECT_EQ(reward_text(in("en"), core_set()->at("boba-fett")),
            "Gain 3 [[icon:resources]] and 2 [[icon:force]].");
}

TEST(CardText, IsFinishedForEveryCard) {
  for (const CardSetPtr& cards : varied_sets()) {
    for (const std::string& language : Locale::languages()) {
      const Wording words = in(language, *cards);
      for (const Card card : cards->all()) {
        SCOPED_TRACE((*cards)[card].id);
        if ((*cards)[card].has_ability()) expect_finished(words, ability_text(words, card));
        if ((*cards)[card].target > 0) expect_finished(words, reward_text(words, card));
      }
    }
  }
}

TEST(CardText, EachEffectAndTimingIsOnSomeCardAndInTheManual) {
  std::set<std::string_view> used;
  for (const CardSetPtr& cards : varied_sets()) {
    for (const Effect& effect : cards->effects)
      used.insert({name_of(effect.op), name_of(effect.timing)});
  }
  const std::string manual = read_file("../docs/abilities.md", 1 << 20);
  const auto check = [&](const std::string& name) {
    EXPECT_TRUE(used.contains(name)) << name;
    EXPECT_TRUE(manual.find('`' + name) != std::string::npos ||
                manual.find("`\"" + name) != std::string::npos)
        << name;
  };
  std::ranges::for_each(all_names<Op>(), check);
  std::ranges::for_each(all_names<Timing>(), check);
}

TEST(CardText, EachConditionAndCountHasItsWords) {
  for (const std::string& language : Locale::languages()) {
    const Wording words = in(language);
    const auto expect_clause = [&](const RichText& clause) {
      expect_finished(words, capitalised(clause) + ".");
    };
    for (std::size_t index = 1; index < kNames<Condition::Test>.size(); ++index) {
      Condition condition{.test = static_cast<Condition::Test>(index)};
      if (condition.test == Condition::Test::base) condition.filter.card = core_set()->at("hoth");
      const bool counts =
          name_of(condition.test).ends_with("in_play") || condition.test == Condition::Test::in_row;
      for (int form = 0; form < (counts ? 4 : 2); ++form) {
        condition.negated = form % 2 == 1;
        condition.least = 1 + form / 2;
        expect_clause(condition_text(words, condition));
      }
    }
    for (std::size_t index = 1; index < kNames<Count::Of>.size(); ++index) {
      expect_clause(counted_text(words, "x", {.of = static_cast<Count::Of>(index), .most = 2}));
    }
  }
}

TEST(CardText, OfTheOtherBoxesSaysWhatMayBeDeclinedAndWhatIsMeant) {
  const CardSet& cards = *built_in_set(matchup_of("separatist", "republic", "clone-wars"));
  const std::vector<std::array<std::string_view, 3>> expected{
      {"b2-battle-droid", "Use: exile a Separatist card from the row to draw a card.",
       "Capacidad: retira una carta separatista de la fila para robar una carta."},
      {"general-grievous",
       "When it helps defeat a row card: you may exile a droid from your hand. If you do, take the "
       "reward again.",
       "Si ayuda a eliminar una carta de la fila: puedes retirar un droide de tu mano. Si lo "
       "haces, obtén la recompensa otra vez."},
      {"stap", "Use: if the row has more enemy cards than Separatist cards, gain 1 Force.",
       "Capacidad: si en la fila hay más cartas enemigas que cartas separatistas, gana 1 de "
       "Fuerza."},
      {"magnaguard",
       "Each unique unit you have in play has +1 attack, or +2 if the Force is with you.",
       "Cada unidad única que tengas en juego tiene +1 de ataque, o +2 si la Fuerza te acompaña."}};
  for (const auto& [id, english, spanish] : expected) {
    EXPECT_EQ(text_of(in("en", cards), id), english);
    EXPECT_EQ(text_of(in("es", cards), id), spanish);
  }
}

TEST(CardText, IsWrittenForCustomCards) {
  const CardSetPtr cards = parse_card_set(R"(
format = 1
name = "Endor"
extends = "core"
traits.ewok = { en = "Ewok", es = "ewok" }

[cards.wicket]
name = { en = "Wicket" }
faction = "rebel"
cost = 2
traits = ["ewok"]
use = { needs = { another_in_play = "ewok" }, do = [{ draw = 2 }, { discard_row = "enemy officer" }] }
on_play = { repair = 2, if = { enemy_in_play = "unique ship" }, else = { attack = 1 } }

[cards.x-wing]
text = { en = "Red Five standing by." }
)",
                                          "endor.toml");
  EXPECT_EQ(text_of(in("en", *cards), "wicket"),
            "Use: only if you have another card with the trait Ewok in play. Draw 2 cards. Discard "
            "an enemy officer from the row.\nWhen played: give this unit +1 attack this turn. If "
            "your opponent has a unique capital ship in play, repair 2 damage instead.");
  EXPECT_EQ(text_of(in("es", *cards), "wicket"),
            "Capacidad: solo si tienes otra carta con el rasgo ewok en juego. Roba 2 cartas. "
            "Descarta un oficial enemigo de la fila.\nAl jugarla: da +1 de ataque a esta unidad "
            "durante este turno. Si tu rival tiene una nave de línea única en juego, en su lugar "
            "repara 2 "
            "de daño.");
  EXPECT_EQ(in("es", *cards).card_name(cards->at("wicket")), "Wicket");
  EXPECT_EQ(text_of(in("en", *cards), "x-wing"), "Red Five standing by.");
  EXPECT_EQ(text_of(in("es", *cards), "x-wing"), text_of(in("es"), "x-wing"));

  const std::array unknown{cards->at("wicket")};
  EXPECT_EQ(
      net_notice_text(in("en", *cards), {}, unknown),
      "The computer has never seen [[card:wicket]], and judges it by the cards that it knows.");
  EXPECT_EQ(net_notice_text(in("en", *cards), {}, {}), "");
}

TEST(Wording, SpanishAndChangesBeforeAnI) {
  const std::array cards{core_set()->at("x-wing"), core_set()->at("inquisitor")};
  EXPECT_EQ(in("es").flatten(in("es").card_list(cards)), "Ala-X e Inquisidor");
  EXPECT_EQ(in("es").flatten(in("es").card_list(cards, Form::a)), "un Ala-X y un Inquisidor");
}

}  // namespace
}  // namespace swdb
