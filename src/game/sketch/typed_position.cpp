#include "game/sketch/typed_position.h"

#include <algorithm>
#include <charconv>
#include <functional>

#include "base/error.h"
#include "base/unicode.h"
#include "base/words.h"
#include "cards/catalogue.h"
#include "text/card_names.h"

namespace swdb {
namespace {

std::string_view without_margins(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

/// A name that is copied from a web page may have spaces that do not break.
void make_spaces_plain(json::value& value) {
  if (!value.is_string()) return;
  std::u32string characters = characters_of(value.get_string());
  std::ranges::replace(characters, U'\u00a0', U' ');
  value = to_utf8(characters);
}

void make_plain(json::value& value) {
  if (value.is_string()) value = plain_word(value.get_string());
  if (json::array* items = value.if_array()) std::ranges::for_each(*items, make_plain);
  if (json::object* members = value.if_object()) {
    for (json::key_value_pair& member : *members) make_plain(member.value());
  }
}

/// "3 Stormtrooper" and "3 x Stormtrooper" are three; "4-LOM" is one.
int take_count(std::string_view& text) {
  std::uint16_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (error != std::errc()) return 1;
  const std::string_view after = text.substr(end - text.data());
  for (const std::string_view sign : {" x ", "x ", " X ", "X ", " × ", "× ", " "}) {
    if (!after.starts_with(sign)) continue;
    text = without_margins(after.substr(sign.size()));
    return count;
  }
  return 1;
}

class CardNamer {
 public:
  explicit CardNamer(const Wording& words) : words_(words), all_(words.cards().all()) {}

  void name_cards(json::object& holder, std::optional<Seat> owner) const {
    for (json::key_value_pair& member : holder) {
      const std::string_view key = member.key();
      const bool bases = key == "base" || key == "bases" || key == "lost";
      json::value& value = member.value();
      if (value.is_array()) value = pile_of(value.get_array(), key, owner, bases);
      if (value.is_string() && (key == "base" || key == "card" || key == "held"))
        value = id_of(without_margins(value.get_string()), owner, bases);
    }
  }

 private:
  json::array pile_of(const json::array& typed, std::string_view key, std::optional<Seat> owner,
                      bool bases) const {
    json::array pile;
    for (json::value item : typed) {
      int count = 1;
      if (item.is_object()) name_cards(item.get_object(), owner);
      if (item.is_string()) {
        std::string_view text = without_margins(item.get_string());
        if (text.empty()) continue;
        count = take_count(text);
        item = text == "?"                    ? json::value()
               : text == "..." || text == "…" ? json::value("...")
                                              : json::value(id_of(text, owner, bases));
      }
      if (pile.size() + count > kMaxGalaxyCards)
        throw Error(tr("{} holds more than {} cards", quote(key), kMaxGalaxyCards));
      pile.insert(pile.end(), count, item);
    }
    return pile;
  }

  std::string id_of(std::string_view typed, std::optional<Seat> owner, bool base) const {
    const CardSet& cards = words_.cards();
    if (typed.ends_with('*')) return id_of(typed.substr(0, typed.size() - 1), owner, base) + '*';
    std::vector<Card> found = cards_named(words_, typed.substr(0, kLongestName), all_);
    const auto prefer = [&](auto wanted) {
      if (std::ranges::any_of(found, wanted)) std::erase_if(found, std::not_fn(wanted));
    };
    prefer([&](Card card) { return (cards[card].kind == Kind::base) == base; });
    prefer(
        [&](Card card) { return !owner || cards[card].faction != faction_of(opponent(*owner)); });
    prefer([&](Card card) { return cards[card].id == typed; });
    if (found.empty()) refuse_unknown(typed);
    if (found.size() == 1) return cards[found[0]].id;
    std::vector<std::string> names;
    names.reserve(found.size());
    for (const Card card : found) names.push_back(words_.card_name(card));
    throw Error(words_("analyse.ambiguous",
                       {{"name", quote(typed)}, {"cards", words_.locale().one_of(names)}}));
  }

  [[noreturn]] void refuse_unknown(std::string_view typed) const {
    for (const auto& [set, card] : catalogue_cards()) {
      const Wording elsewhere(words_.locale(), *set);
      if (cards_named(elsewhere, typed.substr(0, kLongestName), {&card, 1}).empty()) continue;
      throw Error(words_("analyse.other_box", {{"card", elsewhere.card_name(card)}}));
    }
    const std::optional<Card> nearest = nearest_card(words_, typed, all_);
    const std::string advice =
        nearest ? tr(" (did you mean {}?)", quote(words_.card_name(*nearest))) : "";
    throw Error(words_("analyse.unknown", {{"name", quote(typed)}, {"advice", advice}}));
  }

  static constexpr std::size_t kLongestName = 200;

  const Wording& words_;
  const std::vector<Card> all_;
};

}  // namespace

std::string plain_word(std::string_view typed) {
  std::string word = fold(without_margins(typed));
  for (const std::string& id : faction_ids()) {
    for (const std::string& language : Locale::languages()) {
      if (word == fold(Locale::of(language)("faction." + id + ".name"))) return id;
    }
  }
  return word;
}

json::object with_faction_ids(const json::object& typed) {
  json::object position;
  for (const json::key_value_pair& member : typed) {
    const std::string key = plain_word(member.key());
    json::value value = member.value();
    make_spaces_plain(value);
    if (value.is_object()) value = with_faction_ids(value.get_object());
    if (json::array* items = value.if_array()) {
      for (json::value& item : *items) {
        make_spaces_plain(item);
        if (item.is_object()) item = with_faction_ids(item.get_object());
      }
    }
    if (key == "turn" || key == "factions" || key == "rules" || key == "status") make_plain(value);
    if (!position.emplace(key, std::move(value)).second)
      throw Error(tr("{} is given twice, in different spellings", quote(key)));
  }
  return position;
}

json::object with_card_ids(const Wording& words, json::object position) {
  const CardNamer namer(words);
  namer.name_cards(position, {});
  for (json::key_value_pair& member : position) {
    json::object* holder = member.value().if_object();
    const std::optional<Seat> seat = words.cards().find_seat(member.key());
    if (holder != nullptr && (seat || member.key() == "unseen")) namer.name_cards(*holder, seat);
  }
  return position;
}

}  // namespace swdb
