#include "text/wording.h"

#include <algorithm>

#include "base/unicode.h"
#include "cards/catalogue.h"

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

std::string first_word(std::string_view name) {
  return fold(name.substr(0, name.find_first_of(" -")));
}

/// Somebody with a name of their own, as against a troop or a machine.
bool is_character(const CardSet& cards, const CardType& type) {
  for (int index = 0; index < std::ssize(cards.traits); ++index) {
    const std::string& trait = cards.traits[index].id;
    const bool is_craft = trait == "fighter" || trait == "transport" || trait == "vehicle";
    if (is_craft && (type.traits >> index & 1U) != 0) return false;
  }
  return type.unique && type.kind == Kind::unit;
}

}  // namespace

std::string translated(const Locale& locale, const Translations& texts) {
  const std::string* own = translation(texts, locale.language());
  return own != nullptr ? *own : any_name(texts, "");
}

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
  // The locale speaks for the built-in sets; a card file has the last word on its own cards.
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

std::string Wording::doubt(Card card) const { return translated(*locale_, (*cards_)[card].doubt); }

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
  const std::string key = "faction." + std::string(cards_->faction_id(faction)) + ".name";
  if (faction == Faction::neutral) return (*locale_)(key);
  const Label& label = cards_->factions[static_cast<Seat>(faction)];
  return label.names.empty() && label.id != cards_->faction_id(faction) && !label.id.empty()
             ? capitalised(label.id)
             : label_name(*locale_, label, key);
}

bool Wording::is_renamed(Seat seat) const {
  return faction_name(faction_of(seat)) != (*locale_)("faction." + cards_->seat_id(seat) + ".name");
}

std::string Wording::kind_name(Kind kind) const {
  return capitalised((*locale_)("kind." + std::string(name_of(kind))));
}

RichText Wording::card(Card card) const { return "[[card:" + (*cards_)[card].id + "]]"; }

// A card file gives no grammar. A new name goes like a built-in name that starts with the same word
// ("Nave de asalto" like "Nave de desembarco"), or else by what kind of card it is.
std::string Wording::word_class(Card card) const {
  const CardSet& model_set = *built_in_set(cards_->matchup);
  const auto class_of = [this](const CardType& type) {
    const std::string key = "card." + type.id + ".class";
    return locale_->has(key) ? (*locale_)(key) : "";
  };
  const CardType& type = (*cards_)[card];
  if (cards_->source.empty() || card == kUnknown) return class_of(type);

  const std::string name = card_name(card);
  const Wording model_words(*locale_, model_set);
  if (const auto same = model_set.find(type.id); same && model_words.card_name(*same) == name) {
    return class_of(type);
  }
  const std::string start = first_word(name);
  for (const Card known : model_set.all()) {
    const CardType& model = model_set[known];
    if (model.unique == type.unique && (model.kind == Kind::base) == (type.kind == Kind::base) &&
        first_word(model_words.card_name(known)) == start) {
      return class_of(model);
    }
  }
  return (*locale_)("grammar.new_card." +
                    std::string(is_character(*cards_, type) ? "character" : name_of(type.kind)));
}

Phrase Wording::card(Card card, Form form) const {
  if (form == Form::name) return this->card(card);
  const std::string entries = "grammar.class." + word_class(card) + ".";
  const std::string key = entries + std::string(name_of(form));
  return {locale_->has(key) ? (*locale_)(key, {{"name", this->card(card)}}) : this->card(card),
          (*locale_)(entries + "gender") == "f" ? 1 : 0};
}

RichText Wording::card_list(std::span<const Card> cards, Form form) const {
  std::vector<RichText> items;
  for (auto at = cards.begin(); at != cards.end(); ++at) {
    const auto alike = [at](Card other) { return plain(other) == plain(*at); };
    if (*at == kUnknown || std::any_of(cards.begin(), at, alike)) continue;
    const auto copies = std::count_if(at, cards.end(), alike);
    items.push_back(copies == 1
                        ? card(*at, form).text
                        : (*locale_)("list.copies", {{"count", copies}, {"card", card(*at)}}));
  }
  if (const auto unknown = std::count(cards.begin(), cards.end(), kUnknown); unknown > 0) {
    items.push_back(
        (*locale_)(items.empty() ? "list.cards" : "list.more_cards", {{"count", unknown}}));
  }
  return locale_->all_of(items, items.size() > 1 ? flatten(items.back()) : "");
}

Phrase Wording::subject(Seat seat, Viewer viewer) const {
  if (viewer == seat) return {(*locale_)("grammar.you"), kYou};
  const auto phrase = [this](const std::string& key, std::string_view name) -> Phrase {
    return {(*locale_)(key + ".subject", {{"name", name}}),
            (*locale_)(key + ".number") == "plural" ? 1 : 0};
  };
  if (!is_renamed(seat)) return phrase("faction." + cards_->seat_id(seat), "");
  // Only an article at its start tells a new name's gender and number.
  const std::string name = faction_name(faction_of(seat));
  const auto space = name.find(' ');
  const std::string article = "grammar.article." + fold(name.substr(0, space));
  if (space != std::string::npos && locale_->has(article + ".subject")) {
    return phrase(article, name.substr(space + 1));
  }
  return (*locale_)("faction.other", {{"name", name}});
}

}  // namespace swdb
