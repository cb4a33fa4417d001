#pragma once

#include "cards/card_set.h"
#include "engine/event.h"
#include "text/locale.h"
#include "text/rich_text.h"

namespace swdb {

/// The part that a card's name plays in a sentence. A language's word classes give the article and,
/// in Spanish, the personal "a" of each; without such an entry the name stands alone.
enum class Form : std::uint8_t {
  name,     ///< Alone, as after a colon.
  noun,     ///< After "another" or "each".
  the,      ///< A subject, or after a preposition: "the X-Wing", "el Ala-X".
  a,        ///< An object that is news: "an X-Wing", "un Ala-X", "a Darth Vader".
  mention,  ///< As `the`, in a label or question: "X-Wing", "el Ala-X".
  object,   ///< An object in a label or question: "X-Wing", "el Ala-X", "a Darth Vader".
};
template <>
inline constexpr auto kNames<Form> = spellings("name", "noun", "the", "a", "mention", "object");

/// The text in the locale's language, or failing that in another; empty if there is none.
std::string translated(const Locale& locale, const Translations& texts);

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
  /// What is uncertain about the card as we have it; empty if nothing is.
  std::string doubt(Card card) const;
  /// Its different names in the other languages, for searching.
  std::vector<std::string> card_aliases(Card card) const;
  /// Of CardSet::traits[index].
  std::string trait_name(int index) const;
  /// The names of a card's traits.
  std::vector<std::string> trait_names(Card card) const;
  /// As a heading: "Empire", "Rebels", "Neutral".
  std::string faction_name(Faction faction) const;
  /// Whether the card file calls a seat's faction something else than the game does.
  bool is_renamed(Seat seat) const;
  std::string kind_name(Kind kind) const;

  /// `[[card:ID]]`.
  RichText card(Card card) const;
  /// The token with the words that it takes in a sentence. Its form is 1 if it is feminine.
  Phrase card(Card card, Form form) const;
  /// "X-Wing, 2 × TIE Fighter and Lobot". Unknown cards are counted.
  RichText card_list(std::span<const Card> cards, Form form = Form::name) const;

  /// A seat as the subject of a sentence. Its form is 0 for "the Empire", 1 for "the Rebels" and 2
  /// for the viewer's "you".
  Phrase subject(Seat seat, Viewer viewer = {}) const;

 private:
  std::string word_class(Card card) const;

  const Locale* locale_;
  const CardSet* cards_;
};

}  // namespace swdb
