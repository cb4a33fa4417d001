#pragma once

#include "cards/card_set.h"
#include "engine/event.h"
#include "text/locale.h"
#include "text/rich_text.h"

namespace swdb {

/// A card set as one language names it. It only points at the two, so it is free to make and copy.
class Wording {
 public:
  Wording(const Locale& locale, const CardSet& cards) : locale_(&locale), cards_(&cards) {}

  const Locale& locale() const { return *locale_; }
  const CardSet& cards() const { return *cards_; }

  /// A locale entry, filled in, with the language's contractions made.
  RichText operator()(std::string_view key, Arguments arguments = {}) const;
  /// The same, starting with a capital.
  RichText sentence(std::string_view key, Arguments arguments = {}) const;

  /// Rich text in plain words.
  std::string flatten(std::string_view text) const;

  std::string card_name(Card card) const;
  /// Its different names in the other languages, for searching.
  std::vector<std::string> card_aliases(Card card) const;
  /// Of CardSet::traits[index].
  std::string trait_name(int index) const;
  /// The names of a card's traits.
  std::vector<std::string> trait_names(Card card) const;
  /// As a heading: "Empire", "Rebels", "Neutral".
  std::string faction_name(Faction faction) const;
  std::string kind_name(Kind kind) const;

  /// `[[card:ID]]`.
  RichText card(Card card) const;
  /// The token with the article that it takes, if any, and its gender as the form: "the X-Wing",
  /// "an X-Wing", "Darth Vader".
  Phrase the_card(Card card) const;
  Phrase a_card(Card card) const;
  /// "an X-Wing, TIE Fighter ×2 and Lobot".
  RichText card_list(std::span<const Card> cards) const;

  /// A seat as the subject of a sentence. Its form is 0 for "the Empire", 1 for "the Rebels" and 2
  /// for the viewer's "you".
  Phrase subject(Seat seat, Viewer viewer = {}) const;

 private:
  Phrase with_article(Card card, std::string_view article) const;

  const Locale* locale_;
  const CardSet* cards_;
};

}  // namespace swdb
