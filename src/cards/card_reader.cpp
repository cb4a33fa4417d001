#include "cards/card_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.h"
#include "cards/ability_reader.h"

namespace swdb::card_file {
namespace {

constexpr std::size_t kLongestId = 40;
constexpr std::size_t kLongestName = 60;
constexpr std::size_t kLongestText = 400;

const std::vector<std::string>& card_keys() {
  static const std::vector<std::string> keys = [] {
    std::vector<std::string> all{"name",   "faction",   "kind",  "pile",       "copies", "cost",
                                 "attack", "resources", "force", "hit_points", "target", "unique",
                                 "traits", "lands",     "text",  "constant"};
    all.insert(all.end(), kNames<Timing>.begin(), kNames<Timing>.end());
    return all;
  }();
  return keys;
}

/// Refuses what could drive a terminal: C0 and C1 control characters, and DEL.
const std::string& read_printable(const Node& node, std::size_t longest) {
  const std::string& text = node.text();
  std::size_t characters = 0;
  unsigned char previous = 0;
  for (const unsigned char byte : text) {
    if (byte < 0x20 || byte == 0x7f || (previous == 0xc2 && byte < 0xa0)) {
      node.fail(tr("{} holds a line break or another control character", quote(text)));
    }
    if ((byte & 0xc0) != 0x80) ++characters;
    previous = byte;
  }
  if (characters > longest || text.find_first_not_of(' ') == std::string::npos) {
    node.fail(tr("{} must be 1 to {} characters long", quote(node.key), longest));
  }
  return text;
}

Translations read_translations(const Node& node, std::size_t longest) {
  if (node.type == Node::Type::text) return {{"en", read_printable(node, longest)}};
  Translations translations;
  for (const Node& entry : node.entries()) {
    const bool letters = std::all_of(entry.key.begin(), entry.key.end(),
                                     [](char c) { return c >= 'a' && c <= 'z'; });
    if (!letters || entry.key.size() < 2 || entry.key.size() > 3) {
      entry.fail(tr("{} is not a language code, such as en or es", quote(entry.key)));
    }
    translations[entry.key] = read_printable(entry, longest);
  }
  return translations;
}

/// By the set's own name for it, or by its seat.
Faction read_faction(const Node& node, const CardSet& set) {
  if (const auto faction = named<Faction>(as_id(node.text()))) return *faction;
  const std::array<std::string, 3> ids{set.factions[Seat::empire].id, set.factions[Seat::rebel].id,
                                       "neutral"};
  return static_cast<Faction>(node.choice(ids));
}

void read_key(const Node& node, CardType& card, const CardSet& set) {
  node.expect_key(card_keys());
  const std::string& key = node.key;
  if (key == "name") card.names = read_names(node);
  if (key == "text") card.texts = read_translations(node, kLongestText);
  if (key == "faction") card.faction = read_faction(node, set);
  if (key == "kind") card.kind = node.keyword<Kind>();
  if (key == "pile") card.supply = node.keyword<Supply>();
  if (key == "lands") card.landing = node.keyword<Landing>();
  if (key == "copies") card.copies = node.number(1, kMaxFigure);
  if (key == "cost") card.cost = node.number(0, kMaxFigure);
  if (key == "attack") card.attack = node.number(0, kMaxFigure);
  if (key == "resources") card.resources = node.number(0, kMaxFigure);
  if (key == "force") card.force = node.number(0, kMaxFigure);
  if (key == "hit_points") card.hit_points = node.number(1, kMaxFigure);
  if (key == "target") card.target = node.number(0, kMaxFigure);
  if (key == "unique") card.unique = node.flag();
  if (key == "traits") {
    for (const Node& trait : node.items()) card.traits |= read_trait(trait, set);
  }
}

/// Blames `key` if the card gives it, else the card.
[[noreturn]] void fail_at(const Node& entry, std::string_view key, std::string_view text) {
  const Node* node = entry.find(key);
  (node ? *node : entry).fail(text);
}

void complete_base(const Node& entry, CardType& card) {
  if (!entry.find("pile")) card.supply = Supply::base;
  if (card.supply < Supply::starting_base) {
    fail_at(entry, "pile", tr("the pile of a base is base, beginner_base or starting_base"));
  }
  if (card.faction == Faction::neutral) fail_at(entry, "faction", tr("a base cannot be neutral"));
  if (card.copies > 1) fail_at(entry, "copies", tr("there is one copy of each base"));
  for (const char* key :
       {"cost", "attack", "resources", "force", "target", "unique", "traits", "lands"}) {
    if (const Node* node = entry.find(key)) node->fail(tr("{} is not for bases", quote(key)));
  }
}

void complete_card(const Node& entry, CardType& card) {
  const bool neutral = card.faction == Faction::neutral;
  if (card.supply >= Supply::starting_base) {
    fail_at(entry, "pile", tr(R"(this pile is for cards with kind = "base")"));
  }
  if (card.supply == Supply::starter && neutral) {
    fail_at(entry, "faction",
            tr("a starter cannot be neutral: its faction says whose deck it is in"));
  }
  if (card.supply == Supply::pilots && (!neutral || card.kind != Kind::unit)) {
    fail_at(entry, "pile", tr("the pilots' pile takes a neutral unit"));
  }
  if (card.supply != Supply::starter && card.cost == 0) {
    fail_at(entry, "cost",
            tr(R"("cost" must be 1 or more: taking free cards could loop for ever)"));
  }
  if (card.kind == Kind::unit && card.hit_points > 0) {
    fail_at(entry, "hit_points", tr(R"(a unit has no "hit_points": is its kind ship or base?)"));
  }
  const bool can_be_target = card.kind == Kind::unit && card.supply == Supply::galaxy && !neutral;
  if (can_be_target && !entry.find("target")) card.target = card.cost;
  if (!can_be_target && card.target > 0) {
    fail_at(entry, "target", tr(R"(only a faction's galaxy units have a "target" value)"));
  }
}

/// Fills in the defaults that hang on other keys, and checks that the keys go together.
void complete(const Node& entry, CardType& card) {
  entry.at("faction");
  if (card.names.empty()) fail_at(entry, "name", tr(R"("name" is missing)"));
  if (card.kind != Kind::unit) entry.at("hit_points");
  (card.kind == Kind::base ? complete_base : complete_card)(entry, card);
}

}  // namespace

std::string read_id(const Node& entry) {
  std::string id = as_id(entry.key);
  const bool plain = std::all_of(id.begin(), id.end(), [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-';
  });
  if (!plain || id.empty() || id.size() > kLongestId || id.front() == '-') {
    entry.fail(
        tr("the id {} must be 1 to {} letters, digits and inner hyphens", quote(id), kLongestId));
  }
  const auto& reserved = filter_words();
  if (id == "base" || std::find(reserved.begin(), reserved.end(), id) != reserved.end()) {
    entry.fail(tr("{} has a meaning of its own and cannot be an id", quote(id)));
  }
  return id;
}

bool is_card_key(std::string_view key) {
  return std::find(card_keys().begin(), card_keys().end(), key) != card_keys().end();
}

std::string read_name(const Node& node) { return read_printable(node, kLongestName); }

Translations read_names(const Node& node) { return read_translations(node, kLongestName); }

bool read_face(const Node& entry, CardType& card, const CardSet& set, Mistakes& mistakes) {
  card.copies = 1;
  bool well = true;
  for (const Node& node : entry.children) {
    well &= mistakes.attempt(card.id, [&] { read_key(node, card, set); });
  }
  return well && mistakes.attempt(card.id, [&] { complete(entry, card); });
}

void read_abilities(const Node& entry, CardType& card, CardSet& set, Mistakes& mistakes) {
  for (const Node& node : entry.children) {
    mistakes.attempt(card.id, [&] {
      if (node.key == "constant") read_constant(node, card, set);
      if (const auto timing = named<Timing>(node.key)) {
        card.abilities[static_cast<int>(*timing)] = read_ability(node, *timing, card, set);
      }
    });
  }
}

}  // namespace swdb::card_file
