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

  /// What a token stands for, in plain words.
  std::string spell(const Token& token) const;
  /// Rich text in plain words.
  std::string flatten(std::string_view text) const;

  std::string card_name(Card card) const;
  /// What the card file or the locale gives in place of the generated ability text, if anything.
  std::optional<RichText> given_text(Card card) const;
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
  /// The token with the article that it takes, if any: "the X-Wing", "Darth Vader".
  RichText the_card(Card card) const;
  /// As a verb's object: "an X-Wing", "the Millennium Falcon", "Darth Vader".
  RichText a_card(Card card) const;
  /// As a verb's object: "an X-Wing, 2 × TIE Fighter and Lobot". Unknown cards are counted.
  RichText some_cards(std::span<const Card> cards) const;
  /// Without articles: "X-Wing, 2 × TIE Fighter and Lobot".
  RichText card_list(std::span<const Card> cards) const;

  /// A seat as the subject of a sentence. Its form is 0 for "the Empire", 1 for "the Rebels" and 2
  /// for the viewer's "you".
  Phrase subject(Seat seat, Viewer viewer = {}) const;

 private:
  RichText with_article(Card card, std::string_view article) const;
  RichText list(std::span<const Card> cards, RichText (Wording::*single)(Card) const) const;

  const Locale* locale_;
  const CardSet* cards_;
};

}  // namespace swdb
