#include "cards/boxes.h"

#include <fmt/format.h>

#include <mutex>

#include "base/embedded.h"

namespace swdb::card_file {
namespace {

/// The core game is composed without reading any other box.
std::size_t boxes_to_read(const Matchup& matchup) {
  return matchup == Matchup{} ? 1 : kBoxIds.size();
}

}  // namespace

const Node& box_document(std::size_t index) {
  static std::array<std::once_flag, kBoxIds.size()> once;
  static std::array<Node, kBoxIds.size()> documents;
  std::call_once(once[index], [index] {
    documents[index] = parse_document(*embedded_file(fmt::format("cards/{}.toml", kBoxIds[index])));
  });
  return documents[index];
}

Node compose(const Matchup& matchup) {
  Node traits;
  Node cards;
  for (std::size_t index = 0; index < boxes_to_read(matchup); ++index) {
    const Node& box = box_document(index);
    const std::size_t before = cards.children.size();
    for (const Node& card : box.at("cards").children) {
      const std::string& faction = card.at("faction").text();
      const bool plays = faction == name_of(Faction::neutral)
                             ? matchup.neutrals == kBoxIds[index]
                             : faction == matchup.factions[Seat::first] ||
                                   faction == matchup.factions[Seat::second];
      if (plays) cards.children.push_back(card);
    }
    // Every set has the core box's traits, which a card file may use in any match-up.
    if (index > 0 && cards.children.size() == before) continue;
    for (const Node& trait : box.at("traits").children) traits.section(trait.key) = trait;
  }
  Node whole;
  whole.section("traits").children = std::move(traits.children);
  whole.section("cards").children = std::move(cards.children);
  return whole;
}

std::string_view box_with(std::string_view key, const Matchup& matchup) {
  std::string_view found;
  for (std::size_t index = 0; index < boxes_to_read(matchup); ++index) {
    if (box_document(index).at("cards").find(key) == nullptr) continue;
    if (found.empty() || kBoxIds[index] == matchup.neutrals) found = kBoxIds[index];
  }
  return found;
}

}  // namespace swdb::card_file
