#include "cards/card_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.h"
#include "base/words.h"
#include "cards/filter_reader.h"

namespace swdb::card_file {
namespace {

constexpr std::size_t kLongestId = 40;
constexpr std::size_t kLongestName = 60;
constexpr std::size_t kLongestText = 400;

const std::string& read_printable(const Node& node, std::size_t longest) {
  const std::string& text = node.text();
  if (has_controls(text)) {
    node.fail(tr("{} holds a line break or another control character", quote(text)));
  }
  if (!has_visible(text))
    node.fail(tr("{} is blank: it has nothing that can be seen", quote(node.key)));
  if (characters_of(text).size() > longest) {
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
    Node text = entry;
    text.key = node.key + "." + entry.key;
    translations[entry.key] = read_printable(text, longest);
  }
  return translations;
}

Faction read_faction(const Node& node, const CardSet& set) {
  const std::string id = as_id(node.text());
  if (const auto seat = find_faction(id, set)) return faction_of(*seat);
  const std::array<std::string, 3> ids{set.factions[Seat::first].id, set.factions[Seat::second].id,
                                       "neutral"};
  return static_cast<Faction>(node.choice(ids));
}

void read_key(const Node& node, const Reading& reading) {
  CardType& card = reading.type();
  const CardSet& set = reading.set;
  node.expect_key(card_keys());
  const std::string& key = node.key;
  if (key == "name") card.names = read_names(node);
  if (key == "text") card.texts = read_texts(node);
  if (key == "doubt") card.doubt = read_texts(node);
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
    for (const Node& trait : node.items())
      reading.attempt([&] { card.traits |= read_trait(trait, set); });
  }
}

/// Fills in the defaults that hang on other keys, and checks that the keys go together.
class FaceChecker {
 public:
  FaceChecker(const Node& entry, Reading& reading)
      : entry_(entry), reading_(reading), card_(reading.type()) {}

  void check() {
    require("faction", entry_.find("faction") != nullptr);
    require("name", !card_.names.empty());
    if (!reading_.knows({"kind"})) return;
    require("hit_points", card_.kind == Kind::unit || entry_.find("hit_points") != nullptr);
    card_.kind == Kind::base ? check_base() : check_card();
  }

 private:
  /// Blames `key` if the card gives it, else the card. `others` are the keys that `wrong` hangs on.
  void refuse(bool wrong, const char* key, std::string_view text,
              std::initializer_list<std::string_view> others = {}) {
    if (!wrong || !reading_.knows({key}) || !reading_.knows(others)) return;
    const Node* node = entry_.find(key);
    reading_.complain(node ? *node : entry_, text);
    reading_.broken.emplace_back(key);
  }
  void require(const char* key, bool given) { refuse(!given, key, missing(key)); }

  void check_base() {
    if (!entry_.find("pile")) card_.supply = Supply::base;
    refuse(card_.supply < Supply::starting_base, "pile",
           tr("the pile of a base is base, beginner_base or starting_base"));
    refuse(card_.faction == Faction::neutral, "faction", tr("a base cannot be neutral"));
    refuse(card_.copies > 1, "copies", tr("there is one copy of each base"));
    for (const char* key :
         {"cost", "attack", "resources", "force", "target", "unique", "traits", "lands"}) {
      refuse(entry_.find(key) != nullptr, key,
             fmt::format("{} {}", quote(key), tr("is not for bases")));
    }
  }

  void check_card() {
    const bool neutral = card_.faction == Faction::neutral;
    const bool unit = card_.kind == Kind::unit;
    refuse(card_.supply >= Supply::starting_base, "pile",
           tr(R"(this pile is for cards with kind = "base")"));
    refuse(card_.supply == Supply::starter && neutral, "faction",
           tr("a starter cannot be neutral: its faction says whose deck it is in"));
    refuse(card_.supply == Supply::pilots && (!neutral || !unit), "pile",
           tr("the pilots' pile takes a neutral unit"), {"faction"});
    // A galaxy card may be free, but not by oversight.
    require("cost", card_.supply == Supply::starter || entry_.find("cost") != nullptr ||
                        !reading_.knows({"pile"}));
    refuse(card_.supply == Supply::pilots && card_.cost == 0, "cost",
           tr("a pilot must cost 1 or more"));
    refuse(unit && card_.hit_points > 0, "hit_points",
           tr(R"(a unit has no "hit_points": is its kind ship or base?)"));
    const bool can_be_target = unit && card_.supply == Supply::galaxy && !neutral;
    if (can_be_target && !entry_.find("target")) card_.target = card_.cost;
    refuse(!can_be_target && card_.target > 0, "target",
           tr(R"(only a faction's galaxy units have a "target" value)"), {"faction", "pile"});
  }

  const Node& entry_;
  Reading& reading_;
  CardType& card_;
};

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

const std::vector<std::string>& card_keys() {
  static const std::vector<std::string> keys = [] {
    std::vector<std::string> all{"name",   "faction",   "kind",  "pile",       "copies",  "cost",
                                 "attack", "resources", "force", "hit_points", "target",  "unique",
                                 "traits", "lands",     "text",  "doubt",      "constant"};
    all.insert(all.end(), kNames<Timing>.begin(), kNames<Timing>.end());
    return all;
  }();
  return keys;
}

std::string read_name(const Node& node) { return read_printable(node, kLongestName); }

Translations read_names(const Node& node) { return read_translations(node, kLongestName); }

Translations read_texts(const Node& node) { return read_translations(node, kLongestText); }

void read_face(const Node& entry, Reading& reading) {
  reading.type().copies = 1;
  for (const Node& node : entry.children) {
    if (reading.attempt([&] { read_key(node, reading); })) continue;
    reading.broken.push_back(likely_word(node.key, card_keys()).value_or(node.key));
  }
  FaceChecker(entry, reading).check();
}

}  // namespace swdb::card_file
