#include "workshop/check.h"

#include <utility>

#include "base/error.h"
#include "base/words.h"
#include "cards/card_file.h"
#include "cards/card_reader.h"
#include "cards/set_reader.h"
#include "text/card_json.h"
#include "workshop/draft.h"
#include "workshop/field.h"
#include "workshop/vocabulary.h"

namespace swdb::workshop {
namespace {

using card_file::Node;

/// The largest built-in set has about 1,300.
constexpr std::size_t kMaxValues = 10'000;
constexpr std::size_t kMaxMistakes = 100;

/// A draft as a document in which each value has a line to itself, so that the line of a mistake
/// tells the value at fault.
class Outline {
 public:
  Node add(const json::value& value, std::string_view key, json::value step, int parent) {
    if (places_.size() == kMaxValues)
      throw Error(tr("a set may hold at most {} values", kMaxValues));
    Node node;
    node.key = card_file::as_keyword(key);
    node.line = static_cast<int>(places_.size());
    places_.push_back({std::move(step), parent});
    if (const json::object* table = value.if_object()) {
      for (const auto& entry : *table) {
        node.children.push_back(add(entry.value(), entry.key(), entry.key(), node.line));
      }
    } else if (const json::array* list = value.if_array()) {
      node.type = Node::Type::list;
      for (const json::value& item : *list) {
        node.children.push_back(add(item, key, node.children.size(), node.line));
      }
    } else if (const json::string* text = value.if_string()) {
      node.type = Node::Type::text;
      node.string = *text;
    } else if (value.is_bool()) {
      node.type = Node::Type::boolean;
      node.integer = value.get_bool() ? 1 : 0;
    } else {
      node.type = value.is_int64() ? Node::Type::integer : Node::Type::other;
      node.integer = value.is_int64() ? value.get_int64() : 0;
    }
    return node;
  }

  json::array path_to(int line) const {
    json::array path;
    for (; line > 0; line = places_.at(line).parent) path.insert(path.begin(), places_[line].step);
    return path;
  }

 private:
  struct Place {
    json::value step;  ///< The key or the index that leads here from the parent.
    int parent;
  };
  std::vector<Place> places_;
};

void replace_all(std::string& text, std::string_view word, std::string_view with) {
  for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + with.size())) {
    text.replace(at, word.size(), with);
  }
}

/// A mistake with the form's labels in place of the file's keys.
std::string in_the_forms_words(const Locale::Entries& labels, const Wording& words,
                               std::string text) {
  for (const Seat seat : kSeats) {
    replace_all(text, ' ' + words.cards().factions[seat].id + ':',
                ' ' + words.faction_name(faction_of(seat)) + ':');
  }
  for (const auto& [word, label] : labels) {
    replace_all(text, quote(word), '"' + label + '"');
    if (word.starts_with("on_")) replace_all(text, word, '"' + label + '"');
  }
  return text;
}

/// What is half read cannot be put into words. An empty `key` stands for every ability.
void forget_abilities(CardType& card, std::string_view key) {
  const Flags<Timing> timings = std::exchange(card.timings, {});
  for (const Timing timing : timings) {
    if (key.empty() || key == name_of(timing)) {
      card.abilities[static_cast<int>(timing)] = {};
    } else {
      card.timings.add(timing);
    }
  }
  if (key.empty() || key == "constant") {
    card.bonus = {};
    card.discount = {};
  }
}

/// Moves a mistake about a card from the start of its text into its path.
void blame_card(std::string& text, json::array& path, const json::object& edited, CardSet& set) {
  const std::string id = text.substr(0, text.find(": "));
  const std::optional<Card> card = set.find(id);
  if (!card) return;
  text.erase(0, id.size() + 2);
  CardType& type = set.types[index_of(*card)];
  if (!edited.contains(id)) {
    path = json::array{"cards", id};
    forget_abilities(type, "");
  } else if (path.size() > 2) {
    forget_abilities(type, card_file::as_keyword(read_string(path[2], "key")));
  } else {
    for (const std::string& key : card_file::card_keys()) {
      if (text == missing(key)) path.emplace_back(key);
    }
  }
}

json::object lists_json(const Wording& words) {
  const CardSet& set = words.cards();
  json::array factions;
  for (const Seat seat : kSeats) {
    json::object faction =
        option(json::string(set.seat_id(seat)), words.faction_name(faction_of(seat)));
    faction["alias"] = set.factions[seat].id;
    factions.push_back(std::move(faction));
  }
  json::array traits;
  for (int index = 0; index < std::ssize(set.traits); ++index) {
    traits.push_back(option(json::string(set.traits[index].id), words.trait_name(index)));
  }
  json::array cards;
  json::array bases;
  for (const Card card : set.all()) {
    (set[card].kind == Kind::base ? bases : cards)
        .push_back(option(json::string(set[card].id), words.card_name(card)));
  }
  return {{"factions", std::move(factions)},
          {"traits", std::move(traits)},
          {"cards", std::move(cards)},
          {"bases", std::move(bases)}};
}

}  // namespace

json::object check_draft(const Locale& locale, const json::object& draft) {
  const json::object originals = originals_of(draft);
  Outline outline;
  const Node document = outline.add(with_removals(draft, originals), "", nullptr, 0);

  CardSet set;
  set.source = file_of(draft, originals);
  card_file::Mistakes found("");
  json::array mistakes;
  const auto add = [&](json::array path, const std::string& text) {
    mistakes.push_back(json::object{{"path", std::move(path)}, {"text", text}});
  };
  try {
    card_file::read_document(document, "", nullptr, set, found);
    parse_card_set(set.source, set.name);  // Only the text can be too long, or too deeply nested.
  } catch (const Error& error) {
    if (set.types.empty()) throw;
    if (found.all().empty()) add({}, error.what());
  }
  const Wording words(locale, set);
  const Locale::Entries labels = labels_by_word(locale);
  for (auto [line, text] : found.all()) {
    json::array path = outline.path_to(line);
    blame_card(text, path, draft.at("cards").as_object(), set);
    if (mistakes.size() < kMaxMistakes)
      add(std::move(path), in_the_forms_words(labels, words, text));
  }
  return {{"mistakes", std::move(mistakes)},
          {"catalogue", catalogue_json(words)},
          {"lists", lists_json(words)},
          {"file", set.source}};
}

}  // namespace swdb::workshop
