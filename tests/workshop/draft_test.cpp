#include "workshop/draft.h"

#include <gmock/gmock.h>

#include "base/embedded.h"
#include "base/error.h"
#include "base/random.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "text/card_json.h"
#include "workshop/check.h"

namespace swdb::workshop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

json::object checked(const json::object& draft) { return check_draft(Locale::of("en"), draft); }

/// The core set with these cards, given as JSON.
json::object core_with(std::string_view cards) {
  json::object draft = blank_draft({});
  draft["cards"] = parse_json(cards);
  return draft;
}

std::vector<std::string> mistakes_of(const json::object& draft) {
  std::vector<std::string> lines;
  const json::object reply = checked(draft);
  for (const json::value& mistake : reply.at("mistakes").as_array()) {
    lines.push_back(to_text(mistake.at("path")) + " " + mistake.at("text").as_string().c_str());
  }
  return lines;
}

json::value face_in(const json::object& reply, std::string_view id) {
  for (const json::value& card : reply.at("catalogue").at("cards").as_array()) {
    if (card.at("id").as_string() == id) return card;
  }
  return nullptr;
}

json::object faces_of(const CardSet& cards) {
  json::object faces;
  for (const Card card : cards.all()) {
    json::object face = card_json({Locale::of("en"), cards}, card);
    face.erase("box");
    faces[cards[card].id] = std::move(face);
  }
  return faces;
}

TEST(Draft, EveryBuiltInCardSurvivesTheLongForm) {
  for (const Matchup& matchup : {Matchup{}, matchup_of("separatist", "republic", "clone-wars"),
                                 matchup_of("mandalorian", "empire", "core")}) {
    json::object draft = blank_draft(matchup);
    draft["cards"] = originals_of(draft);
    const CardSetPtr rewritten = parse_card_set(file_of(draft, {}), "draft");
    EXPECT_EQ(faces_of(*rewritten), faces_of(*built_in_set(matchup)));
  }
}

TEST(Draft, ItsFileSaysOnlyWhatDiffers) {
  json::object draft = blank_draft({});
  const json::object originals = originals_of(draft);
  draft["cards"] = originals;
  json::object& fighter = draft["cards"].at("tie-fighter").as_object();
  fighter["cost"] = 2;
  fighter.erase("use");
  draft["remove"] = json::array{"jawa-scavenger"};
  draft["cards"].as_object().erase("jawa-scavenger");
  EXPECT_EQ(file_of(draft, originals), R"(format = 1
name = "custom"
remove = ["jawa-scavenger"]
extends = { factions = ["empire", "rebel"], neutrals = "core" }

[cards.tie-fighter]
cost = 2
use = false
)");
}

TEST(Draft, AFileAsPeopleTypeItComesBackAsTheSameSet) {
  const std::string text =
      "Name = 'Endor'\r\nextends = 'CORE'\r\nremove = ['Jawa Scavenger', 'lobot']\r\n"
      "[factions.alianza]\r\nseat = 'second'\r\nname = 'La Alianza'\r\n"
      "[traits]\r\nForest_Folk = 'Ewok'\r\n"
      "[cards.X_Wing]\r\nname.es = 'Ala \"X\" \\'\r\nreward = false\r\n"
      "[cards.lobot]\r\nname = 'Lobot'\r\nfaction = 'Alianza'\r\ncost = 1\r\n"
      "traits = 'Forest Folk'\r\n'On Play' = { pick = { Attack = 1, Force = 2 } }\r\n"
      "constant = { attack = 1, per_lost_base = true }\r\n"
      "use = { move = 'Own OR Neutral', from = 'Galaxy Discard', to = 'HAND' }\r\n";
  const json::object draft = draft_of_file(text, "endor.toml");
  EXPECT_EQ(draft.at("cards").at("lobot").at("use"),
            parse_json(R"({"do":{"move":"own neutral","from":"galaxy_discard","to":"hand"}})"));
  const CardSetPtr again = parse_card_set(file_of(draft, originals_of(draft)), "draft");
  EXPECT_EQ(faces_of(*again), faces_of(*parse_card_set(text, "endor.toml")));
  EXPECT_EQ(again->name, "Endor");
}

TEST(Draft, OneNameStandsForEveryLanguage) {
  const json::object draft = draft_of_file("extends = 'core'\n[cards.x-wing]\nname = 'Red 5'", "a");
  const CardSetPtr set = parse_card_set(file_of(draft, originals_of(draft)), "draft");
  EXPECT_EQ(Wording(Locale::of("es"), *set).card_name(set->at("x-wing")), "Red 5");
}

TEST(Draft, AWholeSetOpensWhole) {
  const std::string text(*embedded_file("cards/core.toml"));
  const json::object draft = draft_of_file(text, "core.toml");
  EXPECT_THAT(originals_of(draft), IsEmpty());
  EXPECT_EQ(faces_of(*parse_card_set(file_of(draft, {}), "draft")), faces_of(*core_set()));
}

TEST(Draft, AFileWithAMistakeInACardOpensToBePutRight) {
  const json::object draft = draft_of_file("extends = 'core'\n[cards.lobot]\ncots = 3", "a.toml");
  EXPECT_THAT(mistakes_of(draft),
              ElementsAre(HasSubstr(R"(["cards","lobot","cots"] unknown key)")));
}

TEST(Draft, AFileThatShowsNoCardsIsRefusedWithItsLine) {
  for (const char* text :
       {"\nname = ", "\nformat = 2", "\nextends = 'endor'", "extends = 'core'\nremove = ['nobody']",
        "extends = 'core'\n[wicket]\ncost = 1"}) {
    EXPECT_THAT([&] { draft_of_file(text, "a.toml"); },
                ThrowsMessage<Error>(HasSubstr("a.toml:2")));
  }
}

TEST(Check, NamesEachMistakeAtItsValueInTheFormsWords) {
  const json::object draft = core_with(R"({"wicket": {"name": {"en": "Wicket"}, "faction": "rebel",
    "attack": 51, "on_play": {"do": [{"draw": 1}, {"force": 0}, {"hold": "any"}]}}})");
  EXPECT_THAT(
      mistakes_of(draft),
      testing::UnorderedElementsAre(
          R"(["cards","wicket","attack"] "Attack" must be a whole number from 0 to 50, not 51)",
          HasSubstr(R"(["cards","wicket","cost"])"),
          HasSubstr(R"(["cards","wicket","on_play","do",1,"force"] "Force" must be)"),
          testing::AllOf(HasSubstr(R"(["cards","wicket","on_play","do",2,"hold"])"),
                         HasSubstr(R"(belongs in "When revealed")"))));
}

TEST(Check, AFaceKeepsTheAbilitiesThatAreSound) {
  const json::value face = face_in(checked(core_with(R"({"wicket": {"name": {"en": "Wicket"},
    "faction": "rebel", "cost": 2, "use": {"do": {"draw": 2}}, "on_play": {"do": {"pick": []}}}})")),
                                   "wicket");
  EXPECT_EQ(face.at("cost"), 2);
  EXPECT_THAT(to_text(face.at("text")), HasSubstr("2 cards"));
  EXPECT_THAT(to_text(face.at("text")), testing::Not(HasSubstr("\\n")));
}

TEST(Check, BlamesTheCardThatNamesOneRemoved) {
  json::object draft = blank_draft({});
  draft["remove"] = json::array{"millennium-falcon"};
  EXPECT_THAT(mistakes_of(draft), ElementsAre(HasSubstr(R"(["cards","han-solo"] unknown)")));
}

TEST(Check, ANameCannotWriteIntoTheFile) {
  json::object draft = core_with(R"({"a": {"faction": "neutral", "cost": 1}})");
  const std::string name = R"(x" } # <b>\ '''[cards.b])";
  draft["cards"].at("a").as_object()["name"] = json::object{{"en", name}};
  const CardSetPtr set = parse_card_set(checked(draft).at("file").as_string(), "draft");
  EXPECT_EQ((*set)[set->at("a")].names.at("en"), name);
  EXPECT_EQ(set->types.size(), core_set()->types.size() + 1);
}

void collect_values(json::value& value, std::vector<json::value*>& values) {
  values.push_back(&value);
  if (json::object* table = value.if_object()) {
    for (auto& entry : *table) collect_values(entry.value(), values);
  } else if (json::array* list = value.if_array()) {
    for (json::value& item : *list) collect_values(item, values);
  }
}

// Faces are drawn from a set that was read only in part, whatever the part.
TEST(Check, ShowsEveryCardWithAValueOfEachSpoilt) {
  const json::value junk = parse_json(R"([null, 0, 99, 1.5, "", "any", "ship", [], {}])");
  auto pick = [random = Random(1)](std::size_t count) mutable {
    return random.below(static_cast<int>(count));
  };
  for (int round = 0; round < 12; ++round) {
    json::object draft = blank_draft(
        round % 2 == 0 ? Matchup{} : matchup_of("mandalorian", "separatist", "clone-wars"));
    json::object cards = originals_of(draft);
    for (auto& card : cards) {
      std::vector<json::value*> values;
      collect_values(card.value(), values);
      *values[1 + pick(values.size() - 1)] = junk.at(pick(junk.as_array().size()));
    }
    draft["cards"] = cards;
    const json::object reply = checked(draft);
    EXPECT_EQ(reply.at("catalogue").at("cards").as_array().size(), cards.size());
    EXPECT_GT(reply.at("mistakes").as_array().size(), cards.size() / 2);
  }
}

TEST(Check, RefusesWhatIsNoDraft) {
  EXPECT_THROW(checked({}), Error);
  EXPECT_THROW(checked(core_with("[]")), Error);
  EXPECT_THROW(checked(core_with(R"({"a": 1})")), Error);
  json::object huge = blank_draft({});
  huge["remove"] = json::array(20'000, "a");
  EXPECT_THAT([&] { checked(huge); }, ThrowsMessage<Error>(HasSubstr("at most 10000")));
}

}  // namespace
}  // namespace swdb::workshop
