#include "text/wording.h"

#include <algorithm>

namespace swdb {
namespace {

constexpr int kYou = 2;

const std::string* translation(const Translations& texts, std::string_view language) {
  const auto found = texts.find(language);
  return found == texts.end() ? nullptr : &found->second;
}

/// For a name that a card file does not give in the reader's language.
std::string any_name(const Translations& names, const std::string& id) {
  if (const std::string* english = translation(names, "en")) return *english;
  return names.empty() ? id : names.begin()->second;
}

std::string label_name(const Locale& locale, const Label& label, const std::string& key) {
  if (const std::string* name = translation(label.names, locale.language())) return *name;
  return label.names.empty() && locale.has(key) ? locale(key) : any_name(label.names, label.id);
}

bool ends_in_one(std::string_view text) {
  return text.ends_with("1 ") &&
         (text.size() == 2 || text[text.size() - 3] < '0' || text[text.size() - 3] > '9');
}

}  // namespace

RichText Wording::operator()(std::string_view key, Arguments arguments) const {
  return locale_->contracted((*locale_)(key, arguments));
}

RichText Wording::sentence(std::string_view key, Arguments arguments) const {
  return capitalised((*this)(key, arguments));
}

std::string Wording::spell(const Token& token) const {
  if (token.kind == "icon") {
    return (*locale_)("icon." + std::string(token.name),
                      {{"count", ends_in_one(token.before) ? 1 : 2}});
  }
  const auto found = cards_->find(token.name);
  return found ? card_name(*found) : std::string(token.name);
}

std::string Wording::flatten(std::string_view text) const {
  return replace_tokens(text, [this](const Token& token) { return spell(token); });
}

std::string Wording::card_name(Card card) const {
  const CardType& type = (*cards_)[card];
  const std::string* own = translation(type.names, locale_->language());
  const std::string key = "card." + type.id + ".name";
  // The locale speaks for the core set; a card file has the last word on its own cards.
  if ((own == nullptr || cards_->source.empty()) && locale_->has(key)) return (*locale_)(key);
  return own != nullptr ? *own : any_name(type.names, type.id);
}

std::optional<RichText> Wording::given_text(Card card) const {
  const CardType& type = (*cards_)[card];
  const std::string key = "card." + type.id + ".text";
  if (cards_->source.empty() && locale_->has(key)) return (*locale_)(key);
  if (const std::string* own = translation(type.texts, locale_->language())) return *own;
  return std::nullopt;
}

std::vector<std::string> Wording::card_aliases(Card card) const {
  std::vector<std::string> names{card_name(card)};
  for (const std::string& language : Locale::languages()) {
    std::string name = Wording(Locale::of(language), *cards_).card_name(card);
    if (std::find(names.begin(), names.end(), name) == names.end()) {
      names.push_back(std::move(name));
    }
  }
  names.erase(names.begin());
  return names;
}

std::string Wording::trait_name(int index) const {
  const Label& trait = cards_->traits[index];
  return label_name(*locale_, trait, "trait." + trait.id);
}

std::vector<std::string> Wording::trait_names(Card card) const {
  std::vector<std::string> names;
  for (int index = 0; index < std::ssize(cards_->traits); ++index) {
    if (((*cards_)[card].traits >> index & 1U) != 0) names.push_back(trait_name(index));
  }
  return names;
}

std::string Wording::faction_name(Faction faction) const {
  const std::string key = "faction." + std::string(name_of(faction)) + ".name";
  if (faction == Faction::neutral) return (*locale_)(key);
  const Label& label = cards_->factions[static_cast<Seat>(faction)];
  return label.names.empty() && label.id != name_of(faction) && !label.id.empty()
             ? capitalised(label.id)
             : label_name(*locale_, label, key);
}

std::string Wording::kind_name(Kind kind) const {
  return capitalised((*locale_)("kind." + std::string(name_of(kind))));
}

RichText Wording::card(Card card) const { return "[[card:" + (*cards_)[card].id + "]]"; }

RichText Wording::with_article(Card card, std::string_view article) const {
  const std::string key = "card." + (*cards_)[card].id + ".class";
  if (!locale_->has(key)) return this->card(card);
  return (*locale_)("grammar.class." + (*locale_)(key) + "." + std::string(article),
                    {{"name", this->card(card)}});
}

RichText Wording::the_card(Card card) const { return with_article(card, "the"); }

RichText Wording::a_card(Card card) const { return with_article(card, "a"); }

RichText Wording::list(std::span<const Card> cards, RichText (Wording::*single)(Card) const) const {
  std::vector<RichText> items;
  for (auto at = cards.begin(); at != cards.end(); ++at) {
    const auto alike = [at](Card other) { return plain(other) == plain(*at); };
    if (*at == kUnknown || std::any_of(cards.begin(), at, alike)) continue;
    const auto copies = std::count_if(at, cards.end(), alike);
    items.push_back(copies == 1
                        ? (this->*single)(*at)
                        : (*locale_)("list.copies", {{"count", copies}, {"card", card(*at)}}));
  }
  if (const auto unknown = std::count(cards.begin(), cards.end(), kUnknown); unknown > 0) {
    items.push_back(
        (*locale_)(items.empty() ? "list.cards" : "list.more_cards", {{"count", unknown}}));
  }
  return locale_->all_of(items, items.size() > 1 ? flatten(items.back()) : "");
}

RichText Wording::some_cards(std::span<const Card> cards) const {
  return list(cards, &Wording::a_card);
}

RichText Wording::card_list(std::span<const Card> cards) const {
  return list(cards, &Wording::card);
}

Phrase Wording::subject(Seat seat, Viewer viewer) const {
  if (viewer == seat) return {(*locale_)("grammar.you"), kYou};
  const std::string key = "faction." + std::string(name_of(seat));
  const std::string name = faction_name(faction_of(seat));
  if (name != (*locale_)(key + ".name")) return (*locale_)("faction.other", {{"name", name}});
  return {(*locale_)(key + ".subject"), (*locale_)(key + ".number") == "plural" ? 1 : 0};
}

}  // namespace swdb
