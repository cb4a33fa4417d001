#include "cards/card_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/embedded.h"
#include "base/error.h"
#include "base/files.h"
#include "base/words.h"
#include "cards/card_reader.h"
#include "cards/document.h"

namespace swdb {
namespace card_file {
namespace {

constexpr int kFormat = 1;
constexpr std::size_t kLargestFile = std::size_t{256} * 1024;
constexpr std::string_view kCoreFile = "cards/core.toml";
/// With its starting base, a faction then lasts through a game of the greatest `win`.
constexpr int kFewestInReserve = 4;

/// The entry of this name, added as an empty table if there is none.
Node& section(Node& table, std::string_view name) {
  for (Node& entry : table.children) {
    if (entry.key == name) return entry;
  }
  Node& added = table.children.emplace_back();
  added.key = name;
  added.line = table.line;
  return added;
}

void move_to_line(Node& node, int line) {
  node.line = line;
  for (Node& child : node.children) move_to_line(child, line);
}

void check_header(const Node& file, Mistakes& mistakes) {
  static const std::vector<std::string> keys{"format",   "name",   "extends", "remove",
                                             "factions", "traits", "cards"};
  mistakes.attempt("", [&] {
    const Node* format = file.find("format");
    if (format && format->type == Node::Type::integer && format->integer > kFormat) {
      format->fail(
          tr("this file has format {}, which needs a newer swdb than this one", format->integer));
    }
    if (format) format->number(1, kFormat);
  });
  mistakes.throw_if_any();
  for (const Node& entry : file.children) {
    mistakes.attempt("", [&] {
      const bool is_key = std::find(keys.begin(), keys.end(), entry.key) != keys.end();
      if (!is_key && entry.type == Node::Type::table && !nearest_word(entry.key, keys)) {
        entry.fail(tr("unknown key {}; a card starts with [cards.ID]", quote(entry.key)));
      }
      entry.expect_key(keys);
      if (entry.key == "factions" || entry.key == "traits" || entry.key == "cards") entry.entries();
      if (entry.key == "extends") entry.choice(std::array<std::string, 1>{"core"});
      if (entry.key == "remove" && !file.find("extends")) {
        entry.fail(tr(R"("remove" needs extends = "core")"));
      }
    });
  }
}

void remove_card(Node& cards, const Node& id) {
  std::vector<std::string> ids;
  ids.reserve(cards.children.size());
  for (const Node& card : cards.children) ids.push_back(as_id(card.key));
  cards.children.erase(cards.children.begin() + id.choice(ids));
}

/// Each key given replaces the card's own, but for names, which do so language by language.
void change_card(Node& card, const Node& changes) {
  move_to_line(card, changes.line);
  for (const Node& change : changes.entries()) {
    Node& value = section(card, change.key);
    if (change.key == "name" && change.type == Node::Type::table) {
      for (const Node& name : change.children) section(value, name.key) = name;
    } else {
      value = change;
    }
  }
}

/// Catches a slip in the id of a card to change, which would else be taken for a new card.
void expect_known_or_new(const Node& changes, const Node& cards) {
  if (cards.find(changes.key) || (changes.find("name") && changes.find("faction"))) return;
  std::vector<std::string> ids;
  ids.reserve(cards.children.size());
  for (const Node& card : cards.children) ids.push_back(as_id(card.key));
  const std::string id = as_id(changes.key);
  changes.fail(tr(R"(unknown card {}{}; a new one needs "name" and "faction")", quote(id),
                  did_you_mean(id, ids)));
}

/// The whole set that `file` makes of the core set. What it inherits is blamed on its own lines.
Node extend_core(Node file, Mistakes& mistakes) {
  Node whole = parse_document(*embedded_file(kCoreFile));
  const Node* removals = file.find("remove");
  move_to_line(whole, (removals ? *removals : file.at("extends")).line);
  Node& cards = section(whole, "cards");
  for (const Node& id : removals ? removals->items() : std::span<const Node>()) {
    mistakes.attempt("", [&] { remove_card(cards, id); });
  }
  for (const Node& changes : section(file, "cards").children) {
    mistakes.attempt("", [&] {
      if (cards.children.size() > kMaxCardTypes) return;  // Refused later; this keeps it quick.
      expect_known_or_new(changes, cards);
      change_card(section(cards, changes.key), changes);
    });
  }
  for (const Node& trait : section(file, "traits").children) {
    Node& traits = section(whole, "traits");
    if (traits.children.size() <= kMaxTraits) section(traits, trait.key) = trait;
  }
  section(whole, "factions") = section(file, "factions");
  return whole;
}

void read_factions(const Node& factions, CardSet& set, Mistakes& mistakes) {
  for (const Seat seat : kSeats) set.factions[seat].id = name_of(seat);
  PerSeat<bool> taken;
  for (const Node& entry : factions.children) {
    mistakes.attempt("factions", [&] {
      entry.expect_keys({"seat", "name"});
      const std::string id = read_id(entry);
      const auto usual = named<Seat>(id);
      const Seat seat = usual && !entry.find("seat") ? *usual : entry.at("seat").keyword<Seat>();
      if (usual && seat != *usual) entry.fail(tr("{} is the name of the other seat", quote(id)));
      if (taken[seat]) entry.fail(tr("the {} seat has a faction already", name_of(seat)));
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

/// Returns the entry of each card, by its index in the set.
std::vector<Node> read_cards(const Node& cards, CardSet& set, Mistakes& mistakes) {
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
        return node.type == Node::Type::boolean && !node.flag() && is_card_key(node.key);
      });
    });
  }
  std::vector<Card> sound;
  for (const Card card : set.all()) {
    const int index = index_of(card);
    if (read_face(entries[index], set.types[index], set, mistakes)) sound.push_back(card);
  }
  for (const Card card : sound) {
    read_abilities(entries[index_of(card)], set.types[index_of(card)], set, mistakes);
  }
  return entries;
}

/// Checks how many cards there are of each sort.
class Census {
 public:
  Census(const CardSet& set, const std::vector<Node>& entries, int line, Mistakes& mistakes)
      : set_(set), entries_(entries), line_(line), mistakes_(mistakes) {}

  void check() const {
    expect(tr("galaxy cards"), 0, kMaxGalaxyCards,
           [](const CardType& card) { return card.supply == Supply::galaxy ? card.copies : 0; });
    expect(tr("kinds of card in the pilots' pile"), 0, 1,
           [](const CardType& card) { return card.supply == Supply::pilots; });
    for (const Seat seat : kSeats) check(seat);
  }

 private:
  void check(Seat seat) const {
    const std::string& id = set_.factions[seat].id;
    const auto in = [&](Supply supply) {
      return [=](const CardType& card) {
        return card.faction == faction_of(seat) && card.supply == supply;
      };
    };
    expect(tr("{} starters", id), 1, kMaxOwnedCards, in(Supply::starter));
    expect(tr("{} starting bases", id), 1, 1, in(Supply::starting_base));
    expect(tr("{} beginner bases", id), kFewestInReserve, kMaxBases, in(Supply::beginner_base));
    expect(tr("{} bases", id), 0, kMaxBases, [&](const CardType& card) {
      return card.faction == faction_of(seat) && card.kind == Kind::base;
    });
    expect(tr("{} and neutral cards", id), 0, kMaxOwnedCards, [&](const CardType& card) {
      const bool can_own = card.kind != Kind::base && card.faction != faction_of(opponent(seat));
      return can_own ? card.copies : 0;
    });
  }

  /// An excess is blamed on the last card in the file that adds to it.
  template <class Count>
  void expect(std::string_view what, int least, int most, Count count) const {
    int total = 0;
    int last_line = line_;
    for (const Card card : set_.all()) {
      const int added = count(set_[card]);
      total += added;
      if (added > 0) last_line = std::max(last_line, entries_[index_of(card)].line);
    }
    if (total < least) {
      mistakes_.add(line_, "", tr("too few {}: {}, and a set needs {}", what, total, least));
    } else if (total > most) {
      mistakes_.add(last_line, "", tr("too many {}: {}, and a set can have {}", what, total, most));
    }
  }

  const CardSet& set_;
  const std::vector<Node>& entries_;
  int line_;
  Mistakes& mistakes_;
};

/// Catches a few changes that lack their first line, before each is blamed for all it leaves out.
void expect_whole_set(Node& file) {
  const auto& cards = section(file, "cards").children;
  if (std::none_of(cards.begin(), cards.end(),
                   [](const Node& card) { return card.find("pile"); })) {
    file.fail(
        tr(R"(this is not a whole set; to change the core set, start with extends = "core")"));
  }
}

CardSet read_set(std::string_view text, std::string_view file_name) {
  Mistakes mistakes(file_name);
  Node file;
  mistakes.attempt("", [&] { file = parse_document(text); });
  check_header(file, mistakes);
  mistakes.throw_if_any();

  CardSet set;
  set.name = "custom";
  mistakes.attempt("", [&] {
    if (const Node* name = file.find("name")) set.name = read_name(*name);
  });
  if (file.find("extends")) {
    file = extend_core(std::move(file), mistakes);
  } else if (!mistakes.attempt("", [&] { expect_whole_set(file); })) {
    mistakes.throw_if_any();
  }
  read_factions(section(file, "factions"), set, mistakes);
  read_traits(section(file, "traits"), set, mistakes);
  const std::vector<Node> entries = read_cards(section(file, "cards"), set, mistakes);
  mistakes.throw_if_any();

  Census(set, entries, file.line, mistakes).check();
  mistakes.throw_if_any();
  for (const Card card : set.all()) {
    if (set[card].supply == Supply::pilots) set.pilot = card;
  }
  return set;
}

}  // namespace
}  // namespace card_file

const CardSetPtr& core_set() {
  using card_file::kCoreFile;
  static const CardSetPtr core =
      std::make_shared<const CardSet>(card_file::read_set(*embedded_file(kCoreFile), kCoreFile));
  return core;
}

CardSetPtr parse_card_set(std::string_view bytes, std::string_view file_name) {
  std::string text;
  try {
    text = decode_text(bytes);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", file_name, error.what()));
  }
  if (text.size() > card_file::kLargestFile) {
    throw Error(tr("{} is too large: the limit is {} bytes", file_name, card_file::kLargestFile));
  }
  auto set = std::make_shared<CardSet>(card_file::read_set(text, file_name));
  set->source = std::move(text);
  return set;
}

CardSetPtr load_card_set(const std::filesystem::path& path) {
  if (path.empty()) return core_set();
  return parse_card_set(read_file(path, card_file::kLargestFile), path.string());
}

}  // namespace swdb
