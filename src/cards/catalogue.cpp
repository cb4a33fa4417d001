#include "cards/catalogue.h"

#include <algorithm>
#include <mutex>
#include <set>

#include "base/error.h"
#include "base/words.h"
#include "cards/boxes.h"
#include "cards/card_file.h"
#include "cards/card_reader.h"
#include "cards/set_reader.h"

namespace swdb {
namespace {

using card_file::as_id;
using card_file::Node;

Box read_box(std::size_t index) {
  const Node& file = card_file::box_document(index);
  Box box;
  box.id = card_file::kBoxIds[index];
  for (const Node& faction : file.at("factions").children) box.factions.push_back(faction.key);
  box.has_neutrals = std::ranges::any_of(file.at("cards").children, [](const Node& card) {
    return card.at("faction").text() == name_of(Faction::neutral);
  });
  if (const Node* doubt = file.find("doubt")) box.doubt = card_file::read_texts(*doubt);
  return box;
}

std::string known_faction(std::string_view typed) {
  std::string id = as_id(typed);
  const std::vector<std::string> ids = faction_ids();
  if (std::ranges::find(ids, id) != ids.end()) return id;
  throw Error(tr("unknown faction {}{}", quote(typed), card_file::advice(id, ids)));
}

std::string name_for(const Matchup& matchup) {
  if (matchup == Matchup{}) return matchup.neutrals;
  return matchup.factions[Seat::first] + "," + matchup.factions[Seat::second] + "," +
         matchup.neutrals;
}

}  // namespace

const std::vector<Box>& boxes() {
  static const std::vector<Box> all = [] {
    std::vector<Box> read;
    read.reserve(card_file::kBoxIds.size());
    for (std::size_t index = 0; index < card_file::kBoxIds.size(); ++index) {
      read.push_back(read_box(index));
    }
    return read;
  }();
  return all;
}

std::vector<std::string> faction_ids() {
  std::vector<std::string> ids;
  for (const Box& box : boxes()) ids.insert(ids.end(), box.factions.begin(), box.factions.end());
  return ids;
}

std::vector<std::string> neutral_box_ids() {
  std::vector<std::string> ids;
  for (const Box& box : boxes()) {
    if (box.has_neutrals) ids.push_back(box.id);
  }
  return ids;
}

std::vector<Matchup> all_matchups() {
  std::vector<Matchup> matchups;
  for (const std::string& first : faction_ids()) {
    for (const std::string& second : faction_ids()) {
      for (const std::string& neutrals : neutral_box_ids()) {
        if (first != second) matchups.push_back({{{first, second}}, neutrals});
      }
    }
  }
  return matchups;
}

Matchup matchup_of(std::string_view first, std::string_view second, std::string_view neutrals) {
  Matchup matchup;
  matchup.factions[Seat::first] = known_faction(first);
  matchup.factions[Seat::second] = known_faction(second);
  matchup.neutrals = as_id(neutrals);
  if (matchup.factions[Seat::first] == matchup.factions[Seat::second]) {
    throw Error(tr("a match-up takes two different factions, not {} twice", quote(first)));
  }
  const std::vector<std::string> ids = neutral_box_ids();
  if (std::ranges::find(ids, matchup.neutrals) == ids.end()) {
    throw Error(tr("no box called {} has neutral cards{}", quote(neutrals),
                   card_file::advice(matchup.neutrals, ids)));
  }
  return matchup;
}

const CardSetPtr& built_in_set(const Matchup& matchup) {
  static std::mutex mutex;
  static std::map<std::string, CardSetPtr> composed;
  const Matchup sound = matchup == Matchup{}
                            ? matchup
                            : matchup_of(matchup.factions[Seat::first],
                                         matchup.factions[Seat::second], matchup.neutrals);
  const std::string name = name_for(sound);
  const std::scoped_lock lock(mutex);
  CardSetPtr& set = composed[name];
  if (!set) set = std::make_shared<const CardSet>(card_file::read_built_in_set(sound, name));
  return set;
}

const CardSetPtr& core_set() {
  static const CardSetPtr& core = built_in_set({});
  return core;
}

std::vector<CatalogueCard> catalogue_cards() {
  std::vector<CatalogueCard> cards;
  std::set<std::string> listed;
  const Matchup core;
  for (const Box& box : boxes()) {
    // A pack of one faction borrows an opponent and the neutral cards from the core box.
    const CardSet& set =
        *built_in_set({{{box.factions[0],
                         box.factions.size() > 1 ? box.factions[1] : core.factions[Seat::first]}},
                       box.has_neutrals ? box.id : core.neutrals});
    for (const Card card : set.all()) {
      if (listed.insert(set[card].id).second) cards.push_back({&set, card});
    }
  }
  return cards;
}

}  // namespace swdb
