#include "cards/extension.h"

#include <algorithm>

#include "base/error.h"
#include "base/words.h"
#include "cards/boxes.h"
#include "cards/card_reader.h"
#include "cards/catalogue.h"

namespace swdb::card_file {
namespace {

void move_to_line(Node& node, int line) {
  node.line = line;
  for (Node& child : node.children) move_to_line(child, line);
}

std::vector<std::string> ids_in(const Node& cards) {
  std::vector<std::string> ids;
  ids.reserve(cards.children.size());
  for (const Node& card : cards.children) ids.push_back(as_id(card.key));
  return ids;
}

/// Each key given replaces the card's own, but for names, which do so language by language.
void change_card(Node& card, const Node& changes) {
  move_to_line(card, changes.line);
  for (const Node& change : changes.entries()) {
    Node& value = card.section(change.key);
    if (change.key == "name" && change.type == Node::Type::table) {
      for (const Node& name : change.children) value.section(name.key) = name;
    } else {
      value = change;
    }
  }
}

/// Catches a slip in the id of a card to change, which would else be taken for a new card.
void expect_known_or_new(const Node& changes, const Node& cards) {
  // A slip in "name" or "faction" is no slip in the id.
  const auto gives = [&](const std::string& key) {
    return std::ranges::any_of(changes.children, [&](const Node& entry) {
      return likely_word(entry.key, card_keys()) == key;
    });
  };
  if (cards.find(changes.key) || (gives("name") && gives("faction"))) return;
  const std::string id = as_id(changes.key);
  changes.fail(tr(R"(unknown card {}{}; a new one needs "name" and "faction")", quote(id),
                  did_you_mean(id, ids_in(cards))));
}

/// Whether an entry is about a card that has no part in `matchup`, whose cards are `cards`.
bool is_left_out(const Node& changes, const Node& cards, const Matchup& matchup) {
  const Node* const faction = changes.find("faction");
  if (faction == nullptr) return cards.find(changes.key) == nullptr;
  const std::string id = as_id(faction->text());
  return std::ranges::count(faction_ids(), id) > 0 &&
         std::ranges::count(matchup.factions.values, id) == 0;
}

Matchup read_matchup(const Node& table) {
  table.expect_keys({"factions", "neutrals"});
  const Node& factions = table.at("factions");
  if (factions.items().size() != 2)
    factions.fail(tr("{} must be a list of two factions", quote(factions.key)));
  const Node* const neutrals = table.find("neutrals");
  try {
    return matchup_of(factions.children[0].text(), factions.children[1].text(),
                      neutrals ? neutrals->text() : Matchup{}.neutrals);
  } catch (const Error& error) {
    table.fail(error.what());
  }
}

}  // namespace

Matchup read_extended(const Node& extends) {
  if (extends.type == Node::Type::table) return read_matchup(extends);
  if (as_id(extends.text()) == Matchup{}.neutrals) return {};
  const std::vector<std::string> ids = neutral_box_ids();
  const Box& box = *std::ranges::find(boxes(), ids[extends.choice(ids)], &Box::id);
  return matchup_of(box.factions[0], box.factions[1], box.id);
}

Node extend(Node file, const Matchup& written_for, const Matchup& matchup, Mistakes& mistakes) {
  const bool moved = matchup != written_for;
  Node whole = compose(matchup);
  const Node* removals = file.find("remove");
  move_to_line(whole, (removals ? *removals : file.at("extends")).line);
  Node& cards = whole.section("cards");
  for (const Node& id : removals ? removals->items() : std::span<const Node>()) {
    mistakes.attempt("", [&] {
      if (moved && cards.find(as_keyword(id.text())) == nullptr) return;
      cards.children.erase(cards.children.begin() + id.choice(ids_in(cards)));
    });
  }
  for (const Node& changes : file.section("cards").children) {
    mistakes.attempt("", [&] {
      if (cards.children.size() > kMaxCardTypes) return;  // Refused later; this keeps it quick.
      if (moved && is_left_out(changes, cards, matchup)) return;
      expect_known_or_new(changes, cards);
      change_card(cards.section(changes.key), changes);
    });
  }
  for (const Node& trait : file.section("traits").children) {
    Node& traits = whole.section("traits");
    if (traits.children.size() <= kMaxTraits) traits.section(trait.key) = trait;
  }
  if (!moved) whole.section("factions") = file.section("factions");
  return whole;
}

}  // namespace swdb::card_file
