#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "base/files.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "engine/engine.h"
#include "engine/random_games.h"
#include "notation/move_text.h"
#include "notation/position.h"
#include "text/card_text.h"
#include "text/decision_text.h"
#include "text/filter_text.h"
#include "text/log_text.h"
#include "text/rules_text.h"

namespace swdb {
namespace {

using Sentences = std::vector<std::string>;

Wording in(std::string_view language, const CardSet& cards = *core_set()) {
  return {Locale::of(language), cards};
}

std::string text_of(const Wording& words, std::string_view id) {
  return words.flatten(ability_text(words, words.cards().at(id)));
}

/// Between them, these have every card of the catalogue and every part of the card language.
std::vector<CardSetPtr> varied_sets() {
  return {core_set(), built_in_set(matchup_of("separatist", "republic", "clone-wars")),
          built_in_set(matchup_of("mandalorian", "separatist", "clone-wars")),
          load_card_set("notation/scenarios/custom.toml"),
          load_card_set("notation/scenarios/language.toml")};
}

/// A position after some moves, with the events of those moves.
struct Scene {
  Scene(std::string_view position, const Sentences& moves, const CardSet& cards = *core_set())
      : start(parse_position(parse_json(position), cards, {})), state(start) {
    for (const std::string& move : moves) apply(state, parse_move(state, move), &events);
  }

  Sentences log(std::string_view language, Viewer viewer, Telling telling = Telling::full) const {
    Sentences told;
    const Wording words = in(language, start.cards());
    for (const LogLine& line : Log(words, &start, {viewer, false, telling}).tell(events)) {
      told.push_back(words.flatten(line.text));
    }
    return told;
  }

  std::string outcome(std::string_view resolve) const {
    return in("en").flatten(attack_outcome(in("en"), state, parse_move(state, resolve)));
  }

  State start;
  State state;
  Events events;
};

/// Fails on a missing entry, which shows as its dotted key, and on anything left unfilled.
void expect_finished(const Wording& words, const RichText& rich) {
  const std::string text = words.flatten(rich);
  ASSERT_FALSE(text.empty());
  EXPECT_EQ(text.find_first_of("{}[]_|"), std::string::npos) << text;
  EXPECT_EQ(text.find("  "), std::string::npos) << text;
  EXPECT_EQ(rich.find("[[card:]]"), std::string::npos) << rich;
  EXPECT_EQ(text, capitalised(text));
  for (auto stop = text.find('.'); stop < text.size() - 1; stop = text.find('.', stop + 1)) {
    EXPECT_TRUE(text[stop + 1] == ' ' || text[stop + 1] == '\n') << text;
  }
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

TEST(Log, SaysWhyTheForcePays) {
  const Scene scene(R"({"force": 3})", {"end"});
  EXPECT_EQ(scene.log("en", Seat::rebel).back(), "You start at full Force and gain 1 resource.");
  EXPECT_EQ(scene.log("es", Seat::empire).back(),
            "Los Rebeldes ganan 1 recurso por tener la Fuerza al máximo.");
}

TEST(Log, MergesRunsAndSpeaksToTheViewer) {
  const Scene scene(R"({"empire": {"hand": ["imperial-shuttle", "imperial-shuttle", "darth-vader"],
                                   "deck": ["at-st", "tie-fighter"]}, "force": 1})",
                    {"play imperial-shuttle", "play imperial-shuttle", "play darth-vader", "end"});
  Sentences own = scene.log("en", Seat::empire);
  own.pop_back();  // Its order is the shuffle's.
  EXPECT_EQ(own,
            (Sentences{"You play 2 × Imperial Shuttle and Darth Vader, gaining 2 resources and 2 "
                       "Force.",
                       "You end the turn.", "You draw 2 cards: AT-ST and TIE Fighter.",
                       "You shuffle your discard pile into a new deck."}));
  EXPECT_EQ(
      scene.log("es", Seat::rebel),
      (Sentences{("El Imperio juega 2 × Lanzadera imperial y a Darth Vader, y gana 2 recursos y "
                  "2 de Fuerza."),
                 "El Imperio termina el turno.", "El Imperio roba 2 cartas.",
                 "El Imperio baraja su descarte para formar un mazo nuevo.",
                 "El Imperio roba 3 cartas."}));
}

TEST(Log, NamesASideOnceWhenBrief) {
  const Scene scene(R"({"empire": {"hand": ["stormtrooper"]}})",
                    {"play stormtrooper", "commit stormtrooper", "resolve base", "end"});
  EXPECT_EQ(scene.log("en", Seat::rebel, Telling::brief),
            (Sentences{"The Empire plays a Stormtrooper.", "They strike at the base with 2 attack.",
                       "Dantooine takes 2 damage."}));
  EXPECT_EQ(scene.log("es", Seat::rebel, Telling::brief)[1], "Ataca tu base con 2 de ataque.");
}

TEST(Log, LeavesCommitsToTheTable) {
  const Scene scene(R"({"empire": {"play": ["stormtrooper"]}})", {"commit stormtrooper"});
  EXPECT_EQ(scene.log("en", Seat::empire), Sentences{"You commit a Stormtrooper to an attack."});
  EXPECT_EQ(scene.log("en", Seat::empire, Telling::beside_table), Sentences{});
}

TEST(Log, SaysWhatCausedADraw) {
  const Scene base(R"({"empire": {"base": "kafrene", "hand": ["bossk"], "deck": ["at-st"]}})",
                   {"play bossk"});
  EXPECT_EQ(base.log("es", Seat::empire).back(), "Robas una carta gracias a Kafrene: AT-ST.");
  EXPECT_EQ(base.log("en", Seat::rebel).back(), "The Empire draws a card thanks to Kafrene.");

  const Scene hunt(R"({"row": ["x-wing", "at-at", "at-at", "at-st", "at-st", "bossk"],
                       "galaxy_deck": ["lobot"],
                       "empire": {"play": ["boba-fett"], "deck": ["at-st"]}})",
                   {"commit boba-fett", "resolve x-wing"});
  EXPECT_EQ(hunt.log("es", std::nullopt, Telling::beside_table),
            (Sentences{"El Imperio elimina de la fila al Ala-X con 5 de ataque.",
                       "Nueva carta en la fila: Lobot.",
                       "El Imperio gana 3 recursos como recompensa por el Ala-X.",
                       "El Imperio roba una carta gracias a Boba Fett."}));
}

TEST(Log, CallsACaptureACapture) {
  const Scene hijack(R"({"row": ["gozanti-cruiser"], "galaxy_deck": ["bossk"],
                         "mandalorian": {"play": ["mandalorian-hijacker"]}})",
                     {"commit mandalorian-hijacker", "resolve gozanti-cruiser", "choose yes"},
                     *built_in_set(matchup_of("mandalorian", "empire", "core")));
  EXPECT_THAT(hijack.log("es", Seat::first),
              testing::Contains("Capturas el Crucero Gozanti; la carta va a tu mano."));
}

TEST(Log, ThanksNoCardForWhatItDoesToItself) {
  const CardSet& cards = *built_in_set(matchup_of("republic", "separatist", "clone-wars"));
  const Scene binks(R"({"resources": 2, "force": 0, "row": ["jar-jar-binks"]})",
                    {"buy jar-jar-binks", "choose yes"}, cards);
  EXPECT_EQ(binks.log("es", Seat::first).back(), "Pones a Jar Jar Binks en el descarte rival.");
  const Scene base(
      R"({"republic": {"base": "christophsis", "damage": 4, "hand": ["republic-shuttle"]}})",
      {"play republic-shuttle"}, cards);
  EXPECT_EQ(base.log("es", Seat::first).back(),
            "Reparas 1 de daño en Christophsis por efecto de la propia base.");
}

TEST(Log, SharesDrawsBetweenTwoCausesOrNamesNeither) {
  const CardSetPtr cards = parse_card_set(R"(
extends = "core"
cards.bossk.on_play = { draw = 1 }
cards.bespin.on_any_play = { first = "neutral", do = { draw = 1, if = "force" } }
)",
                                          "draws.toml");
  const std::string piles = R"("hand": ["bossk"], "deck": ["lobot", "lobot"]}})";
  EXPECT_EQ(
      Scene(R"({"empire": {"base": "kafrene", )" + piles, {"play bossk"}, *cards).log("en", {}),
      (Sentences{"The Empire plays Bossk.", "The Empire draws a card thanks to Kafrene.",
                 "The Empire draws a card thanks to Bossk."}));
  const Scene unsure(R"({"turn": "rebel", "force": 0, "rebel": {"base": "bespin", )" + piles,
                     {"play bossk"}, *cards);
  EXPECT_EQ(unsure.log("en", {}).back(), "The Rebels draw a card.");
}

TEST(Log, RemembersCausesFromOneMoveToTheNext) {
  const Scene scene(R"({"turn": "rebel", "rebel": {"base": "yavin-iv", "play": ["snowspeeder"]},
                        "empire": {"hand": ["darth-vader"]}})",
                    {"use snowspeeder", "choose hand darth-vader"});
  const Wording words = in("es");
  Log log(words, &scene.start, {Seat::empire});
  log.pass_over(std::span(scene.events).first(1));
  const std::vector<LogLine> lines = log.tell(std::span(scene.events).subspan(1));
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(words.flatten(lines[0].text),
            "Descartas a Darth Vader por efecto del Aerodeslizador de nieve.");
  EXPECT_EQ(words.flatten(lines[1].text), "Lothal sufre 2 de daño por efecto de Yavin IV.");
}

TEST(Log, KeepsAPeekSecret) {
  const Scene scene(R"({"empire": {"play": ["moff-jerjerrod"]}, "galaxy_deck": ["lobot"]})",
                    {"use moff-jerjerrod"});
  EXPECT_EQ(scene.log("en", Seat::empire).back(),
            "You see Lobot on top of the galaxy deck thanks to Moff Jerjerrod.");
  for (const Viewer other : {Viewer{Seat::rebel}, Viewer{}}) {
    EXPECT_EQ(scene.log("en", other).back(),
              "The Empire peeks at the top of the galaxy deck thanks to Moff Jerjerrod.");
  }
  EXPECT_EQ(scene.log("es", Seat::rebel).front(),
            "El Imperio usa la capacidad del Moff Jerjerrod.");
}

TEST(Decisions, TellTheChooserAndTheOneWhoWaits) {
  const Scene scene(R"({"turn": "rebel", "rebel": {"play": ["b-wing"]},
                        "empire": {"hand": ["at-at"]}})",
                    {"use b-wing"});
  const Wording words = in("en");
  EXPECT_EQ(words.flatten(prompt_text(words, scene.state, Seat::empire)),
            "B-Wing: discard a card, or let your opponent have +2 attack.");
  EXPECT_EQ(words.flatten(prompt_text(words, scene.state, Seat::rebel)),
            "B-Wing: the Empire is deciding whether to discard.");
  EXPECT_EQ(move_label(words, scene.state, Move::skip()), "Let them have +2 [[icon:attack]]");
}

TEST(Decisions, NameTheCardThatAQuestionIsAbout) {
  const CardSet& cards = *built_in_set(matchup_of("republic", "mandalorian", "core"));
  const Scene scene(
      R"({"republic": {"play": ["delta-7b"], "deck": ["obi-wan-kenobi", "anakin-skywalker"]}})",
      {"use delta-7b"}, cards);
  const Wording words = in("es", cards);
  EXPECT_EQ(words.flatten(prompt_text(words, scene.state, Seat::first)),
            "Delta-7B: ¿quieres llevar a Anakin Skywalker a tu mano?");
  EXPECT_EQ(words.flatten(prompt_text(words, scene.state, Seat::second)),
            "Delta-7B: la República está eligiendo.");
  EXPECT_EQ(move_label(words, scene.state, Move::choose(Word::yes)), "Sí");
  EXPECT_EQ(move_label(words, scene.state, Move::skip()), "No");
}

TEST(Decisions, SayWhatBecomesOfACardThatAnswersAPick) {
  const CardSet& cards = *built_in_set(matchup_of("republic", "separatist", "clone-wars"));
  const Scene scene(
      R"({"republic": {"play": ["cad-bane", "embo", "jango-fett"], "hand": ["at-te"]}})",
      {"use cad-bane"}, cards);
  const Wording words = in("es", cards);
  EXPECT_EQ(words.flatten(prompt_text(words, scene.state, Seat::first)),
            "Cad Bane: destruye una nave de línea de tu rival o retira una carta de tu mano o de "
            "tu descarte.");
}

TEST(Log, CreditsNoDrawToATextThatWasDeclined) {
  const CardSet& cards = *built_in_set(matchup_of("mandalorian", "empire", "clone-wars"));
  const std::string position =
      R"({"rules": {"may_decline": true}, "resources": 4, "row": ["protectorate-fighter"],
      "mandalorian": {"play": ["hondo-ohnaka"], "deck": ["grogu"]}})";
  EXPECT_EQ(Scene(position, {"buy protectorate-fighter", "skip", "choose yes"}, cards)
                .log("en", Seat::first)
                .back(),
            "You draw a card: Grogu.");
}

TEST(Decisions, ForetellAnAttack) {
  const std::string attackers = R"({"row": ["x-wing"], "empire": {"play": ["at-at"]}, "rebel": )";
  const auto against = [&](const std::string& rebel) {
    return Scene(attackers + rebel + "}", {"commit at-at"});
  };
  EXPECT_EQ(against("{}").outcome("resolve x-wing"),
            "Defeats X-Wing. Reward: gain 3 resources. 3 attack goes to waste.");
  EXPECT_EQ(
      against(R"({"base": "hoth", "play": ["rebel-transport"]})").outcome("resolve base"),
      "Destroys a Rebel Transport. Hoth cancels 2 damage. Deals 2 damage to Hoth, leaving 12.");
  EXPECT_EQ(against(R"({"damage": 4, "lost": ["hoth", "jedha"]})").outcome("resolve base"),
            "Destroys Dantooine and wins the game.");
  EXPECT_EQ(against(R"({"base": null})").outcome("resolve base"), "There is nothing to hit.");
}

TEST(Decisions, WarnOfWasteButNotOfAbilitiesThatCostACard) {
  const Scene scene(R"({"resources": 1, "row": ["tie-fighter", "at-at"],
                        "empire": {"play": ["at-st", "outer-rim-pilot"]}})",
                    {});
  EXPECT_EQ(end_warnings(in("en"), scene.state),
            (Sentences{"You have 4 [[icon:attack]] unused: [[card:at-st]].",
                       "You can still afford [[card:tie-fighter]].",
                       "You have not used the ability of [[card:at-st]]."}));
}

TEST(Decisions, HaveAReasonForEveryObstacle) {
  const Scene scene("{}", {});
  const Move move = Move::on(Verb::use, Zone::play, core_set()->at("x-wing"));
  for (const std::string& language : Locale::languages()) {
    for (std::size_t index = 1; index < kNames<Obstacle>.size(); ++index) {
      expect_finished(in(language),
                      obstacle_text(in(language), scene.state, move, static_cast<Obstacle>(index)));
    }
  }
}

TEST(Text, IsFinishedThroughRandomGames) {
  Random random(1);
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Wording words = in(Locale::languages()[seed % Locale::languages().size()]);
    Rules rules = rules_of(seed < 4 ? Preset::house : Preset::official);
    rules.bases = seed % 4 < 2 ? BaseDeal::secret : BaseDeal::all;
    rules.win = kMaxWin;
    Events events;
    State state = new_game(*core_set(), rules, {seed}, &events);
    while (const auto mover = to_move(state)) {
      const MoveList legal = legal_moves(state);
      if (prompt_of(state)) {
        const State table = view_of(state, mover).table;
        expect_finished(words, prompt_text(words, table, mover));
        expect_finished(words, prompt_text(words, table, opponent(*mover)));
        for (const Move move : legal) expect_finished(words, move_label(words, table, move));
      }
      apply(state, legal[random.below(legal.size())], &events);
    }
    for (const LogLine& line : Log(words, nullptr, {Seat::rebel}).tell(events)) {
      expect_finished(words, line.text);
    }
  }
}

TEST(Text, IsFinishedThroughRandomGamesOfTheOtherBoxes) {
  int game = 0;
  const std::vector<CardSetPtr> sets = varied_sets();
  for (const CardSetPtr& cards : std::span(sets).subspan(1)) {
    for (int round = 0; round < 4; ++round) {
      const Wording words = in(Locale::languages()[round % Locale::languages().size()], *cards);
      Log log(words, nullptr, {Seat::second});
      for_each_moment_of(*cards, game++, [&](const Snapshot& now) {
        for (const LogLine& line : log.tell(now.events)) expect_finished(words, line.text);
        if (!prompt_of(now.state)) return;
        const Viewer mover = to_move(now.state);
        const State table = view_of(now.state, mover).table;
        expect_finished(words, prompt_text(words, table, mover));
        for (const Move move : legal_moves(table))
          expect_finished(words, move_label(words, table, move));
      });
    }
  }
}

TEST(RulesText, FollowsTheOptions) {
  const Locale& locale = Locale::of("en");
  const auto mentions = [&](const Rules& rules, std::string_view words) {
    int count = 0;
    for (const RulesSection& section : explain_rules(in("en"), rules)) {
      for (const RichText& text : section.paragraphs)
        count += text.find(words) != std::string::npos;
    }
    return count;
  };
  Rules rules = rules_of(Preset::official);
  EXPECT_EQ(rules_name(locale, rules), "Official rules");
  EXPECT_EQ(mentions({}, "pay off"), 1);
  EXPECT_EQ(mentions(rules, "pay off"), 0);
  EXPECT_EQ(mentions(rules, "starting base"), 1);
  rules.win = 5;
  EXPECT_EQ(mentions(rules, "destroy 5 of"), 1);
  EXPECT_EQ(rules_name(locale, rules), "Official rules, changed");
}

TEST(RulesText, ExplainsEveryValueOfTheProtocolsOptions) {
  for (const std::string& language : Locale::languages()) {
    const std::vector<RuleOption> options = rule_options(Locale::of(language));
    ASSERT_EQ(options.size() + 1, rules_json({}).size());
    for (const RuleOption& option : options) {
      EXPECT_TRUE(rules_json({}).contains(option.id));
      for (const Choice& value : option.values) expect_finished(in(language), value.help);
    }
  }
}

}  // namespace
}  // namespace swdb
