#include "workshop/draft.h"

#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "cards/boxes.h"
#include "cards/card_file.h"
#include "cards/extension.h"
#include "cards/set_reader.h"
#include "notation/matchup_json.h"
#include "text/locale.h"
#include "workshop/forms.h"

namespace swdb::workshop {
namespace {

using card_file::as_id;
using card_file::Mistake;
using card_file::Mistakes;
using card_file::Node;

json::object empty_draft() {
  return {{"format", 1},
          {"name", "custom"},
          {"remove", json::array()},
          {"factions", json::object()},
          {"traits", json::object()},
          {"cards", json::object()}};
}

/// Throws a Mistake, or Error, where the workshop would have no cards to show.
json::object draft_of_document(Node file) {
  // A draft has no room for another key, and to leave one out would hide a mistake.
  file.expect_keys({"format", "name", "extends", "remove", "factions", "traits", "cards", "doubt"});
  CardSet set;
  Mistakes mistakes("");
  try {
    card_file::read_document(file, "", nullptr, set, mistakes);
  } catch (const Error&) {
    if (set.types.empty() || set.types.size() > kMaxCardTypes) throw;
  }
  const bool extends = file.find("extends") != nullptr;
  json::object draft = extends ? blank_draft(set.matchup) : empty_draft();
  draft["name"] = set.name;

  for (const Node& faction : file.section("factions").children) {
    draft["factions"].as_object()[as_id(faction.key)] = long_form(faction);
  }
  for (Node trait : file.section("traits").children) {
    const std::string id = as_id(std::exchange(trait.key, "name"));
    draft["traits"].as_object()[id] = long_form(trait);
  }
  Node whole = extends ? card_file::extend(file, set.matchup, set.matchup, mistakes) : file;
  json::object& cards = draft["cards"].as_object();
  for (const Node& changes : file.section("cards").children) {
    changes.entries();
    const Node* merged = whole.section("cards").find(changes.key);
    cards[as_id(changes.key)] = long_card(merged ? *merged : changes);
  }
  const Node* removals = file.find("remove");
  const json::object originals = originals_of(draft);
  for (const Node& removal : removals ? removals->items() : std::span<const Node>()) {
    const std::string id = as_id(removal.text());
    if (!originals.contains(id)) removal.fail("");
    if (!cards.contains(id)) draft["remove"].as_array().emplace_back(id);
  }
  return draft;
}

std::optional<json::object> draft_despite_mistakes(std::string_view bytes) {
  if (bytes.size() > card_file::kLargestFile) return std::nullopt;
  try {
    return draft_of_document(card_file::parse_document(decode_text(bytes)));
  } catch (const Mistake&) {
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

json::object& cards_in(json::object& draft) {
  read_object(required(draft, "cards"), "cards");
  return draft["cards"].as_object();
}

/// A file replaces names language by language, but a draft's one name stands for them all.
void name_in_every_language(json::object& card) {
  json::value* const name = card.if_contains("name");
  json::object* const names = name ? name->if_object() : nullptr;
  if (!names || names->empty()) return;
  const json::value given = names->begin()->value();
  for (const std::string& language : Locale::languages()) names->emplace(language, given);
}

}  // namespace

json::object blank_draft(const Matchup& matchup) {
  json::object draft = empty_draft();
  draft["extends"] = matchup_json(matchup);
  return draft;
}

json::object draft_of_file(std::string_view bytes, std::string_view file_name) {
  try {
    parse_card_set(bytes, file_name);
  } catch (const Error&) {
    if (auto draft = draft_despite_mistakes(bytes)) return std::move(*draft);
    throw;
  }
  return draft_of_document(card_file::parse_document(decode_text(bytes)));
}

json::object originals_of(const json::object& draft) {
  json::object originals;
  const json::value* extends = draft.if_contains("extends");
  if (!extends) return originals;
  const Node whole = card_file::compose(parse_matchup(*extends));
  for (const Node& card : whole.at("cards").children) originals[as_id(card.key)] = long_card(card);
  return originals;
}

json::object with_removals(json::object draft, const json::object& originals) {
  for (auto& card : cards_in(draft)) {
    read_object(card.value(), card.key());
    const json::value* original = originals.if_contains(card.key());
    if (!original) continue;
    name_in_every_language(card.value().as_object());
    for (const auto& entry : original->as_object()) {
      card.value().as_object().emplace(entry.key(), false);
    }
  }
  if (read_array(required(draft, "remove"), "remove").empty()) draft.erase("remove");
  return draft;
}

std::string file_of(const json::object& draft, const json::object& originals) {
  json::object file = with_removals(draft, originals);
  json::object cards;
  for (const auto& card : cards_in(file)) {
    const json::value* original = originals.if_contains(card.key());
    json::object changes;
    for (const auto& entry : card.value().as_object()) {
      const json::value value = short_form(entry.key(), entry.value());
      const json::value* was = original ? original->as_object().if_contains(entry.key()) : nullptr;
      if (!was || short_form(entry.key(), *was) != value) changes[entry.key()] = value;
    }
    if (!original || !changes.empty()) cards[card.key()] = std::move(changes);
  }
  file.erase("cards");
  file["cards"] = std::move(cards);
  return toml_text(file);
}

}  // namespace swdb::workshop
