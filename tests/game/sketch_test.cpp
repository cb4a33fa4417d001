#include "game/sketch/sketch.h"

#include <gmock/gmock.h>

#include <set>

#include "base/error.h"
#include "engine/random_games.h"
#include "notation/move_text.h"
#include "notation/position.h"

namespace swdb {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Wording in(std::string_view language, const CardSet& cards = *core_set()) {
  return {Locale::of(language), cards};
}

Sketch from_box(std::string_view text, std::uint64_t seed = 1) {
  return read_sketch(parse_json(text), in("en"), {seed}, Gaps::from_box);
}

std::string objection_to(std::string_view text, std::string_view language = "en") {
  try {
    view_to_analyse(in(language), read_sketch(parse_json(text), in(language), {}, Gaps::from_box));
  } catch (const Error& error) {
    return error.what();
  }
  return "none";
}

template <class Cards>
std::vector<std::string> ids_in(const Cards& pile) {
  std::vector<std::string> ids;
  for (const Card card : pile) ids.push_back(card_text(*core_set(), card));
  return ids;
}

TEST(Sketch, AViewOfAnyMatchUpLoadsAsAWorldWithThatView) {
  int game = 0;
  for (const Matchup& matchup : all_matchups()) {
    // Composing a set takes longer than its game, and every third has each faction in both seats.
    if (++game % 3 != 0) continue;
    const CardSet& cards = *built_in_set(matchup);
    for_each_moment_of(cards, game / 3, [&](const Snapshot& at) {
      if (at.random.below(at.state.pending.empty() ? 60 : 12) != 0) return;
      const Seat seat = kSeats[at.random.below(2)];
      json::object view = view_json(view_of(at.state, seat));
      for (const Gaps gaps : {Gaps::empty, Gaps::from_box}) {
        const Sketch sketch = read_sketch(view, in("en", cards), {at.random.next()}, gaps);
        ASSERT_EQ(view_json(view_of(sketch.world, seat)), view);
        ASSERT_EQ(sketch.absent_starters, PerSeat<int>{});
      }
      // Without `unseen`, the box has just enough cards for the nulls.

      view.erase("unseen");
      json::object again = view_json(
          view_of(read_sketch(view, in("en", cards), {at.random.next()}, Gaps::empty).world, seat));
      again.erase("unseen");
      ASSERT_EQ(again, view);
    });
  }
}

TEST(Sketch, FillsWhatIsLeftOutFromTheBox) {
  const Sketch sketch = from_box(R"({
    "turn": "rebel", "row": ["at-st", "bossk"], "unseen": {"empire": ["darth-vader"]},
    "rebel": {"hand": ["x-wing", "rebel-trooper"], "discard": ["outer-rim-pilot"]},
    "empire": {"base": "endor", "exile": ["inquisitor"]}})");
  const View view = view_of(sketch.world, Seat::rebel);
  const Player& empire = view.table.players[Seat::empire];
  EXPECT_EQ(view.table.active().deck.size(), 9);
  EXPECT_EQ(empire.hand.size(), 5);
  EXPECT_EQ(empire.deck.size(), 5);
  EXPECT_THAT(ids_in(view.unseen[Seat::empire]), Contains("darth-vader"));
  EXPECT_THAT(ids_in(view.unseen[Seat::empire]), Contains("imperial-shuttle").Times(7));
  EXPECT_THAT(ids_in(empire.lost), ElementsAre("lothal"));
  EXPECT_EQ(empire.reserve.size(), 3);
  EXPECT_EQ(view.table.pilots, 9);
  EXPECT_EQ(view.table.galaxy_deck.size(), 90 - 4);
  EXPECT_THAT(sketch_notes(in("en"), sketch), ElementsAre("The row is 4 cards short."));
}

TEST(Sketch, GuessesOnlyCardsThatTheSeatCouldHaveBoughtAndSaysSo) {
  std::set<std::vector<std::string>> guesses;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Sketch sketch = from_box(R"({"unseen": {"rebel": [null, null, null]}})", seed);
    const Pile owned = view_of(sketch.world, Seat::empire).unseen[Seat::rebel];
    ASSERT_EQ(owned.size(), 13);
    for (const Card card : owned) EXPECT_NE(sketch.world.type(card).faction, Faction::empire);
    EXPECT_THAT(sketch_notes(in("en"), sketch), Contains(HasSubstr("3 unknown cards were drawn")));
    guesses.insert(ids_in(owned));
  }
  EXPECT_GT(guesses.size(), 5);
}

TEST(Sketch, CardsNamedAmongUnknownOnesAreKnown) {
  const View view = view_of(from_box(R"({"galaxy_deck": ["bossk", "..."],
    "empire": {"deck": ["at-st", "..."]}, "rebel": {"hand": [null, "han-solo"]}})")
                                .world,
                            Seat::empire);
  EXPECT_EQ(view.table.galaxy_deck.back(), core_set()->at("bossk"));
  EXPECT_EQ(view.table.active().deck.back(), core_set()->at("at-st"));
  EXPECT_EQ(view.table.active().deck.size(), 11);
  EXPECT_THAT(ids_in(view.table.passive().hand), Contains("han-solo"));
}

TEST(Sketch, TheStartOfATurnPaysShipsAndTheForceButShowsNoMadeUpCard) {
  const Sketch sketch = from_box(R"({"turn_start": true, "force": -3,
    "empire": {"base": "coruscant", "play": ["gozanti-cruiser"]}})");
  EXPECT_EQ(sketch.world.resources,
            sketch.world.type(core_set()->at("gozanti-cruiser")).resources + 1);
  EXPECT_EQ(sketch.world.active().known_on_galaxy, 0);
  EXPECT_EQ(sketch.passed_over, core_set()->at("coruscant"));
  EXPECT_THAT(legal_move_texts(from_box(R"({"empire": {"base": null, "bases": ["endor"]}})").world),
              ElementsAre("choose bases endor"));
}

TEST(Sketch, AnImpossibleTableIsRefusedByCardAndCause) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {R"({"row": ["darth-vader"], "empire": {"hand": ["darth-vader"]}})",
            "Darth Vader is there 2 times, but the box has only 1. See the row and the hand of the "
            "Empire."},
           {R"({"pilots": 10, "rebel": {"discard": ["outer-rim-pilot"]}})", "Pilot is there 11"},
           {R"({"empire": {"hand": ["x-wing"]}})", "X-Wing belongs to the other faction"},
           {R"({"rebel": {"base": "endor"}})", "Endor belongs to the other faction"},
           {R"({"rebel": {"lost": ["dantooine"]}})", "Dantooine is there 2 times"},
           {R"({"row": ["hoth"]})", "Hoth is a base"},
           {R"({"rebel": {"base": "x-wing"}})", "X-Wing is not a base"},
           {R"({"row": ["stormtrooper"]})", "Stormtrooper is a starting card"},
           {R"({"rebel": {"play": ["x-wing"]}})",
            "X-Wing cannot be in the play area of the Rebels"},
           {R"({"rebel": {"damage": 8}})", "Dantooine cannot have 8 damage: it is destroyed by 8"},
           {R"({"empire": {"play": [{"card": "star-destroyer", "damage": 9}]}})",
            "Star Destroyer cannot have 9 damage"},
           {R"({"row": [null, null, null, null, null, null, "bossk"]})", "no room for Bossk"},
           {R"({"unseen": {"rebel": ["x-wing"]}, "rebel": {"hand": [], "deck": []}})",
            "no room for X-Wing in the hidden cards of the Rebels"},
           {R"({"empire": {"hand": [null]}})", "Name every card in the hand of the Empire"},
           {R"({"empire": {"base": null}})", "Name every card in the base deck of the Empire"},
           {R"({"rules": {"win": 2}, "rebel": {"base": null, "lost": [null, null]}})",
            "the Empire has won"}}) {
    EXPECT_THAT(objection_to(text), HasSubstr(message));
  }
  EXPECT_EQ(objection_to(R"({"empire": {"discard": ["x-wing"]}})", "es"),
            "Ala-X es de la otra facción, así que no puede estar en el descarte del Imperio.");
}

TEST(Sketch, GoesOnAfterMovesWithBlanksForWhatTheyTurnUp) {
  const Sketch sketch = from_box(R"({"resources": 9, "unseen": {"rebel": [null]},
    "row": ["bossk", "at-st", "x-wing", "u-wing", "lobot", "dengar"]})");
  const std::vector<std::string> moves{"buy at-st", "end"};
  const json::object after = sketch_after(in("en"), sketch, moves);
  EXPECT_EQ(to_text(after.at("row")), R"(["bossk",null,"x-wing","u-wing","lobot","dengar"])");
  EXPECT_EQ(to_text(after.at("empire").at("discard")), R"(["at-st"])");
  EXPECT_THAT(after.at("unseen").at("rebel").as_array(), Contains(json::value()).Times(1));
  EXPECT_EQ(after.at("empire").at("hand"), json::array(5));
  EXPECT_THAT(objection_to(to_text(after)), HasSubstr("Name every card in the"));

  const std::vector<std::string> spying{"use jyn-erso"};
  const Sketch jyn = from_box(R"({"turn": "rebel", "rebel": {"play": ["jyn-erso"]}})");
  EXPECT_THAT([&] { sketch_after(in("en"), jyn, spying); },
              testing::ThrowsMessage<Error>(HasSubstr("hidden cards")));
}

}  // namespace
}  // namespace swdb
