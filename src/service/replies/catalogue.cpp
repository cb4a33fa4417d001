#include "service/replies/catalogue.h"

#include <fmt/format.h>

#include "cards/catalogue.h"
#include "notation/matchup_json.h"
#include "text/card_json.h"

namespace swdb::service {
namespace {

/// The Pilots come in every box that has neutral cards, and are listed once.
void add_other_boxes(json::object& pilot, const Locale& locale) {
  json::array others;
  for (const std::string& box : neutral_box_ids()) {
    if (pilot.at("box") == json::value(box)) continue;
    others.emplace_back(box);
    const CardSet& set = *built_in_set({.neutrals = box});
    if (const std::string doubt = Wording(locale, set).doubt(set.pilot); !doubt.empty()) {
      pilot["doubt"] = fmt::format("{}: {}", locale("box." + box), doubt);
    }
  }
  pilot["also_in"] = std::move(others);
}

}  // namespace

void add_matchups(json::object& setup, const Wording& words) {
  setup["matchup"] = matchup_json(words.cards().matchup);
  setup["factions"] = factions_json(words);
  setup["boxes"] = words.cards().is_built_in() ? boxes_json(words.locale()) : json::array();
}

json::object gallery_json(const Wording& words) {
  if (!words.cards().is_built_in()) {
    json::object gallery = catalogue_json(words);
    gallery["boxes"] = json::array();
    return gallery;
  }
  json::array cards;
  json::object factions;
  for (const auto& [set, card] : catalogue_cards()) {
    const Wording of_set(words.locale(), *set);
    json::object entry = card_json(of_set, card);
    if (card == set->pilot) add_other_boxes(entry, words.locale());
    if (const std::string_view id = entry.at("faction").as_string();
        set->find_seat(id) && !factions.contains(id)) {
      factions[id] = factions_json(of_set).at(id);
    }
    cards.push_back(std::move(entry));
  }
  return {{"cards", std::move(cards)},
          {"factions", std::move(factions)},
          {"boxes", boxes_json(words.locale())}};
}

}  // namespace swdb::service
