#include "workshop/vocabulary.h"

#include <gmock/gmock.h>

#include "base/error.h"
#include "cards/card_file.h"
#include "cards/card_reader.h"
#include "cards/catalogue.h"
#include "workshop/check.h"
#include "workshop/draft.h"
#include "workshop/forms.h"

namespace swdb::workshop {
namespace {

const json::object& vocabulary() {
  static const json::object words = vocabulary_json(Locale::of("en"));
  return words;
}

std::vector<std::string> keys_of(const json::value& fields) {
  std::vector<std::string> keys;
  for (const json::value& field : fields.as_array()) keys.emplace_back(field.at("key").as_string());
  return keys;
}

/// What the form writes when this line of a menu is picked.
json::value picked(const json::value& line) {
  json::object table;
  table[line.at("key").as_string()] = line.at("start");
  if (const json::value* fields = line.as_object().if_contains("fields")) {
    for (const json::value& field : fields->as_array()) {
      const json::value* shown = field.as_object().if_contains("shown");
      if (shown && *shown == true) table[field.at("key").as_string()] = field.at("start");
    }
  }
  return line.at("type") == "bare" && table.size() == 1 ? line.at("key") : json::value(table);
}

bool is_sound(std::string_view kind, std::string_view key, const json::value& value) {
  json::object card = vocabulary().at("blanks").at(kind).as_object();
  card["faction"] = "rebel";
  card[key] = value;
  json::object draft = blank_draft({});
  draft["cards"].as_object()["new"] = std::move(card);
  try {
    return parse_card_set(file_of(draft, {}), "draft") != nullptr;
  } catch (const Error&) {
    return false;
  }
}

bool is_sound_somewhere(const json::value& effect) {
  const json::object sequel{{"discard_row", "any"}, {"then", effect}};
  return is_sound("unit", "use", effect) || is_sound("unit", "use", sequel) ||
         is_sound("unit", "on_defeat", effect) || is_sound("base", "on_any_purchase", effect) ||
         is_sound("base", "on_reveal", effect) || is_sound("base", "on_lost", effect);
}

void expect_editable(const json::value& field, const json::value& value);

void expect_editable_keys(const json::array& fields, const json::object& table) {
  for (const auto& entry : table) {
    const auto* const field = std::ranges::find_if(
        fields, [&](const json::value& one) { return one.at("key").as_string() == entry.key(); });
    ASSERT_NE(field, fields.end()) << "no field for " << entry.key() << " in " << table;
    expect_editable(*field, entry.value());
  }
}

void expect_editable_variant(const json::array& menu, const json::value& value) {
  const json::object table =
      value.is_string() ? table_of(value.get_string(), true) : value.as_object();
  const auto* const line = std::ranges::find_if(
      menu, [&](const json::value& one) { return table.contains(one.at("key").as_string()); });
  ASSERT_NE(line, menu.end()) << "no line for " << value;
  const json::value* beside = line->as_object().if_contains("fields");
  json::array fields = beside ? beside->as_array() : json::array();
  fields.insert(fields.begin(), *line);
  expect_editable_keys(fields, table);
}

/// Follows a value through the form, as the client does.
void expect_editable(const json::value& field, const json::value& value) {
  if (field.at("type") == "table") {
    expect_editable_keys(field.at("fields").as_array(), value.as_object());
  } else if (const json::value* menu = field.as_object().if_contains("menu")) {
    for (const json::value& item : value.is_array() ? value.get_array() : json::array(1, value)) {
      expect_editable_variant(vocabulary().at("menus").at(menu->as_string()).as_array(), item);
    }
  } else {
    EXPECT_EQ(value.is_int64(), field.at("type") == "number") << field.at("key") << " " << value;
    EXPECT_EQ(value.is_object(), field.at("type") == "texts") << field.at("key") << " " << value;
  }
}

void expect_editable_card(const json::value& card) {
  json::array fields = vocabulary().at("face").as_array();
  for (const json::value& ability : vocabulary().at("abilities").as_array())
    fields.push_back(ability);
  expect_editable_keys(fields, card.as_object());
}

TEST(Vocabulary, TheFormCanShowEveryBuiltInCard) {
  for (const Matchup& matchup : {Matchup{}, matchup_of("separatist", "republic", "clone-wars"),
                                 matchup_of("mandalorian", "empire", "core")}) {
    for (const auto& card : originals_of(blank_draft(matchup))) expect_editable_card(card.value());
  }
}

TEST(Vocabulary, TheFormWritesWhatADesignerTriesFirst) {
  for (const std::string ability : {
           "constant = { discount = 1, each = 'fighter' }",
           "use = { next_purchase = 'ship', discount = 2 }",
           "use = { show = 2, then = { move = 'any', from = 'deck', to = 'hand' } }",
           "use = { move = 'any', from = 'discard', to = 'deck' }",
           "use = { buy = 'own', from = 'exile' }",
           "on_discarded = { draw = 1 }",
           "on_exiled = { force = 2 }",
           "on_destroyed = { damage_base = 2 }",
           "on_play = { resources = 1, per = { in_play = 'fighter' }, at_most = 3 }",
           "on_play = { force = 2, if = { not = 'force' } }",
           "use = [{ draw = 2 }, { discard = 1 }]",
           "use = { pick = [{ draw = 1 }, { force = 1 }, { repair = 2 }], up_to = 3 }",
           "turn_start = { resources = 1 }",
           "on_any_play = { each = 'fighter', do = { attack = 1 } }",
           "on_any_purchase = { first = 'neutral', do = { force = 1 } }",
       }) {
    const json::object draft =
        draft_of_file("extends = 'core'\n[cards.star-destroyer]\n" + ability, "test");
    expect_editable_card(draft.at("cards").at("star-destroyer"));
    EXPECT_EQ(check_draft(Locale::of("es"), draft).at("mistakes"), json::array()) << ability;
  }
}

TEST(Vocabulary, HasEveryEffectAndEveryKeyOfACard) {
  EXPECT_THAT(keys_of(vocabulary().at("menus").at("effect")),
              testing::UnorderedElementsAreArray(all_names<Op>()))
      << "an effect needs a label under [workshop.effect] in workshop.toml";
  std::vector<std::string> keys = keys_of(vocabulary().at("face"));
  for (const std::string& key : keys_of(vocabulary().at("abilities"))) keys.push_back(key);
  EXPECT_THAT(keys, testing::IsSupersetOf(card_file::card_keys()));
}

TEST(Vocabulary, EveryWordHasALabelInEachLanguage) {
  for (const std::string& language : Locale::languages()) {
    EXPECT_THAT(to_text(vocabulary_json(Locale::of(language))),
                testing::Not(testing::HasSubstr("workshop.")));
  }
}

TEST(Vocabulary, EveryLineOfAMenuStartsSound) {
  const auto lines = [](const char* menu) { return vocabulary().at("menus").at(menu).as_array(); };
  for (const json::value& line : lines("effect")) {
    EXPECT_TRUE(is_sound_somewhere(picked(line))) << picked(line);
  }
  for (const auto& [menu, key] : {std::pair{"condition", "if"}, {"count", "per"}}) {
    for (const json::value& line : lines(menu)) {
      if (line.at("key") == "base") continue;  // The set's own list gives its start.
      EXPECT_TRUE(is_sound_somewhere(json::object{{"draw", 1}, {key, picked(line)}}))
          << picked(line);
    }
  }
  for (const json::value& line : lines("cost")) {
    const json::object use{{"cost", picked(line)}, {"do", "look"}};
    EXPECT_TRUE(is_sound("unit", "use", use)) << picked(line);
  }
}

TEST(Vocabulary, OffersATimingToJustTheKindsThatCanHaveIt) {
  for (const json::value& ability : vocabulary().at("abilities").as_array()) {
    const std::string_view key = ability.at("key").as_string();
    if (!named<Timing>(key)) continue;
    for (const char* kind : {"unit", "ship", "base"}) {
      const bool offered = std::ranges::count(ability.at("only").as_array(), json::value(kind)) > 0;
      EXPECT_EQ(is_sound(kind, key, ability.at("start")), offered) << kind << " " << key;
    }
  }
}

}  // namespace
}  // namespace swdb::workshop
