#include "cards/set_reader.h"

#include <algorithm>

#include "base/error.h"
#include "base/words.h"
#include "cards/ability_reader.h"
#include "cards/boxes.h"
#include "cards/card_reader.h"
#include "cards/census.h"
#include "cards/extension.h"
#include "cards/filter_reader.h"
#include "cards/toml_syntax.h"

namespace swdb::card_file {
namespace {

constexpr int kFormat = 1;

void check_format(const Node& file) {
  const Node* format = file.find("format");
  if (format && format->type == Node::Type::integer && format->integer > kFormat) {
    format->fail(
        tr("this file has format {}, which needs a newer swdb than this one", format->integer));
  }
  if (format) format->number(1, kFormat);
}

/// Returns whether the rest of the file can be read as it was meant.
bool check_header(const Node& file, Mistakes& mistakes) {
  static const std::vector<std::string> keys{"format",   "name",   "extends", "remove",
                                             "factions", "traits", "cards",   "doubt"};
  bool sound = true;
  for (const Node& entry : file.children) {
    const auto meant = likely_word(entry.key, keys);
    const bool well = mistakes.attempt("", [&] {
      if (!meant && entry.type == Node::Type::table) {
        entry.fail(tr("unknown key {}; a card starts with [cards.ID]", quote(entry.key)));
      }
      entry.expect_key(keys);
      if (entry.key == "factions" || entry.key == "traits" || entry.key == "cards") entry.entries();
      if (entry.key == "name") read_name(entry);
      if (entry.key == "doubt") read_texts(entry);
      if (entry.key == "extends") read_extended(entry);
      if (entry.key == "remove" && !file.find("extends")) {
        entry.fail(tr(R"("remove" needs extends = "core")"));
      }
    });
    sound &= well || !meant || meant == "name" || meant == "doubt";
  }
  return sound;
}

Seat read_seat(const Node& node, const CardSet& set) {
  const std::array<std::string, 4> names{set.seat_id(Seat::first), set.seat_id(Seat::second),
                                         "first", "second"};
  return kSeats[node.choice(names) % kSeats.size()];
}

void read_factions(const Node& factions, CardSet& set, Mistakes& mistakes) {
  for (const Seat seat : kSeats) set.factions[seat].id = set.seat_id(seat);
  PerSeat<bool> taken;
  for (const Node& entry : factions.children) {
    mistakes.attempt("factions", [&] {
      entry.expect_keys({"seat", "name"});
      const std::string id = read_id(entry);
      const auto usual = set.find_seat(id);
      const Seat seat = usual && !entry.find("seat") ? *usual : read_seat(entry.at("seat"), set);
      if (usual && seat != *usual) entry.fail(tr("{} is the name of the other seat", quote(id)));
      if (taken[seat]) entry.fail(tr("the {} seat has a faction already", set.seat_id(seat)));
      taken[seat] = true;
      set.factions[seat].id = id;
      if (!usual || entry.find("name")) set.factions[seat].names = read_names(entry.at("name"));
    });
  }
}

void read_traits(const Node& traits, CardSet& set, Mistakes& mistakes) {
  for (const Node& entry : traits.children) {
    mistakes.attempt("traits", [&] {
      if (set.traits.size() == kMaxTraits) {
        entry.fail(tr("too many traits: a set can have {}", kMaxTraits));
      }
      set.traits.push_back({read_id(entry), {}});
      set.traits.back().names = read_names(entry);
    });
  }
}

/// Gives each card its place and id. Returns the entry of each, by its index in the set.
std::vector<Node> list_cards(const Node& cards, CardSet& set, Mistakes& mistakes) {
  std::vector<Node> entries(1);
  set.types.emplace_back();
  for (const Node& entry : cards.children) {
    if (set.types.size() > kMaxCardTypes) {
      mistakes.add(
          entry.line, "",
          tr("too many cards: a set can have {} different cards and bases", kMaxCardTypes));
      break;
    }
    mistakes.attempt("", [&] {
      const std::string id = read_id(entry);
      for (const Label& trait : set.traits) {
        if (trait.id == id) entry.fail(tr("{} is the id of a trait already", quote(id)));
      }
      entry.entries();
      set.types.emplace_back().id = id;
      // false takes away a key that a card inherits.
      std::erase_if(entries.emplace_back(entry).children, [](const Node& node) {
        return node.type == Node::Type::boolean && !node.flag() &&
               std::ranges::count(card_keys(), node.key) > 0;
      });
    });
  }
  return entries;
}

/// Reads a whole set into `set`, which has its name and match-up.
void read_whole(Node file, bool from_boxes, CardSet& set, Mistakes& mistakes) {
  read_factions(file.section("factions"), set, mistakes);
  read_traits(file.section("traits"), set, mistakes);
  const std::vector<Node> entries = list_cards(file.section("cards"), set, mistakes);

  // Abilities may name cards that come later in the file, so all the faces are read first.
  std::vector<Reading> readings;
  std::vector<int> lines{file.line};
  for (const Card card : set.all()) {
    const Node& entry = entries[index_of(card)];
    Reading& reading = readings.emplace_back(Reading{set, card, mistakes});
    read_face(entry, reading);
    if (from_boxes) reading.type().box = box_with(entry.key, set.matchup);
    if (set[card].supply == Supply::pilots) set.pilot = card;
    lines.push_back(entry.line);
  }
  compiled(Filter{}, set);
  for (const Reading& reading : readings) read_abilities(entries[index_of(reading.card)], reading);
  mistakes.throw_if_any();

  set.features = features_of(set);
  set.glances = glances_of(set);
  check_census(set, lines, mistakes);
  mistakes.throw_if_any();
}

/// Catches a few changes that lack their first line, before each is blamed for all it leaves out.
void expect_whole_set(Node& file) {
  const auto& cards = file.section("cards").children;
  if (std::none_of(cards.begin(), cards.end(),
                   [](const Node& card) { return card.find("pile"); })) {
    file.fail(
        tr(R"(this is not a whole set; to change the core set, start with extends = "core")"));
  }
}

}  // namespace

CardSet read_built_in_set(const Matchup& matchup, std::string_view name) {
  Mistakes mistakes(name);
  CardSet set;
  set.name = name;
  set.matchup = matchup;
  read_whole(compose(matchup), true, set, mistakes);
  return set;
}

CardSet read_set(std::string_view text, std::string_view file_name, const Matchup* matchup) {
  Mistakes mistakes(file_name);
  CardSet set;
  read_document(parse_or_explain(text, mistakes), file_name, matchup, set, mistakes);
  return set;
}

void read_document(Node file, std::string_view file_name, const Matchup* matchup, CardSet& set,
                   Mistakes& mistakes) {
  mistakes.attempt("", [&] { check_format(file); });
  mistakes.throw_if_any();
  if (!check_header(file, mistakes)) mistakes.throw_if_any();

  const Node* const name = file.find("name");
  set.name = name ? name->string : "custom";
  const Node* const extends = file.find("extends");
  if (extends) {
    const Matchup written_for = read_extended(*extends);
    set.matchup = matchup ? *matchup : written_for;
    file = extend(std::move(file), written_for, set.matchup, mistakes);
  } else if (!mistakes.attempt("", [&] { expect_whole_set(file); })) {
    mistakes.throw_if_any();
  } else if (matchup) {
    throw Error(
        tr("{} is a whole set with its own two factions, so it has no other match-up", file_name));
  }
  read_whole(std::move(file), extends != nullptr, set, mistakes);
}

}  // namespace swdb::card_file
