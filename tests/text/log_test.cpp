#include <gmock/gmock.h>

#include "scene.h"

namespace swdb {
namespace {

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

}  // namespace
}  // namespace swdb
